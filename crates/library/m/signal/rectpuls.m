function y = rectpuls(t, varargin)
%RECTPULS  A pulse of height 1 and a width (1) about time 0, which includes its left end.
half = argument(1, 1, varargin{:}) / 2;
y = double(t >= -half - eps & t < half - eps);
end
