function y = pow2(x, e)
%POW2  2 .^ X. POW2(X, E) is X .* 2 .^ fix(E).
if nargin == 1
    y = 2 .^ x;
else
    half = fix(e / 2);
    y = x .* 2 .^ half .* 2 .^ (fix(e) - half);
end
end
