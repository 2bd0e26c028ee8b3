function w = lambertw(varargin)
%LAMBERTW  The real W with W .* exp(W) = X, on the branch 0, or with LAMBERTW(-1, X) the lower one.
branch = argument(1, 0, varargin{1:end - 1});
w = __map__(@by_halley, double(branch), double(varargin{end}));
end

function w = by_halley(branch, x)
if ~(branch == 0 || (branch == -1 && x < 0)) || x < -exp(-1)
    __fault__('fauve:lambertw:complex', 'Complex values are not supported.');
end
if x < -0.25
    w = (1 + 2 * branch) * root(max(2 + 2 * exp(1) * x, 0)) - 1;
else
    w = choose(branch == 0, __unary__('Log1p', x), __unary__('Log', -x) - 1);
end
for iteration = 1:30 * (w ~= -1 && isfinite(w))
    miss = w - x * exp(-w);
    w = w - miss / (w + 1 - (w + 2) * miss / (2 * w + 2));
end
end
