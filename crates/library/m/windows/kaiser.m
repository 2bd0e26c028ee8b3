function w = kaiser(n, varargin)
%KAISER  A column of N weights of Kaiser's window with the parameter BETA (0.5).
beta = argument(1, 0.5, varargin{:});
w = tapered(@(x) besseli(0, beta * root(1 - x ^ 2)), n) / besseli(0, beta);
end
