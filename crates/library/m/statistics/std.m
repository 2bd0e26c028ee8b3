function [s, m] = std(x, varargin)
%STD  The standard deviation: the square root of var, with the same arguments and results.
[s, m] = var(x, varargin{:});
s = root(s);
end
