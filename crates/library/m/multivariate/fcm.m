function [centres, U, costs] = fcm(X, count, varargin)
%FCM  Fuzzy c-means: the centres, a row for each with the membership of each row of X, and the cost after each step.
%   A vector of options has the exponent (2), the most steps (100) and the least gain (1e-5). Nothing is displayed.
options = bound_column(argument(1, [], varargin{:}), 3, NaN);
options = where(isnan(options), [2; 100; 1e-5], options);
U = rand(count, size(X, 1));
U = U ./ sum(U, 1);
[centres, costs] = deal([], zeros(0, 1));
for step = 1:options(2)
    weights = abs(U) .^ options(1);
    centres = weights * X ./ sum(weights, 2);
    D = max(pdist2(centres, X, 'squaredeuclidean'), realmin);
    costs = [costs; sum(D(:) .* weights(:), 1)];
    U = abs(min(D, [], 1) ./ D) .^ (1 / (options(1) - 1));
    U = U ./ sum(U, 1);
    if step > 1 && abs(costs(end) - costs(end - 1)) < options(3)
        break;
    end
end
end
