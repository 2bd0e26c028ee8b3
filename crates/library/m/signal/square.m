function y = square(t, varargin)
%SQUARE  A square wave of period 2 * pi, which is 1 for a percentage (50) of it and then -1.
y = 2 * (mod(t, 2 * pi) < 2 * pi * argument(1, 50, varargin{:}) / 100) - 1;
end
