function y = postpad(x, n, value, dim)
%POSTPAD  X cut to N elements along DIM, or filled up at its end with VALUE, by default 0 (Octave).
if nargin < 3
    value = 0;
end
if nargin < 4
    dim = choose(isscalar(x), 2, __dim__(x));
end
y = __lanes__(@(v) [v(1:min(n, end), 1); __full__(value, n - numel(v), 1)], x, dim, n);
end
