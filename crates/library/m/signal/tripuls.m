function y = tripuls(t, varargin)
%TRIPULS  A triangle of height 1 and a width (1) about time 0, with its tip at a skew (0) from -1 to 1.
u = 2 * t / argument(1, 1, varargin{:});
skew = argument(2, 0, varargin{:});
y = where(u == skew, 1, max(where(u < skew, (1 + u) / (1 + skew), (1 - u) / (1 - skew)), 0));
end
