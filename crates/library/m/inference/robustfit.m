function b = robustfit(X, y, varargin)
%ROBUSTFIT  ROBUSTFIT(X, Y, WEIGHT, TUNE, 'off') is a regression that resists outliers, with a constant term unless
%   'off'. WEIGHT is 'bisquare' (the default), 'huber', 'cauchy' or 'welsch'.
y = y(:);
X = [ones(numel(y), ~has_option('off', varargin{:})), reshape(X, numel(y), [])];
switch argument(1, 'bisquare', varargin{:})
    case 'bisquare', [weight, tune] = deal(@(u) max(1 - u .^ 2, 0) .^ 2, 4.685);
    case 'huber', [weight, tune] = deal(@(u) 1 ./ max(abs(u), 1), 1.345);
    case 'cauchy', [weight, tune] = deal(@(u) 1 ./ (1 + u .^ 2), 2.385);
    case 'welsch', [weight, tune] = deal(@(u) exp(-u .^ 2), 2.985);
    otherwise, __fault__('fauve:robustfit:weight', 'This weight function is not supported.');
end
[Q, ~] = qr(X, 0);
room = root(1 - min(sumsq(Q, 2), 0.9999));
b = X \ y;
for iteration = 1:50
    r = (y - X * b) ./ room;
    scale = max(median(maxk(abs(r), numel(y) - size(X, 2) + 1, 1), 1) / 0.6745, 1e-6 * std(y));
    w = root(weight(r / (argument(2, tune, varargin{:}) * scale)));
    [previous, b] = deal(b, (w .* X) \ (w .* y));
    if all(abs(b - previous) <= sqrt(eps) * max(abs(b), abs(previous)))
        break;
    end
end
end
