function [b, b_interval, r, r_interval, stats] = regress(y, X, varargin)
%REGRESS  The least-squares coefficients of Y on the columns of X, their intervals at the level ALPHA (0.05), the
%   residuals, their intervals, and [R ^ 2, F, p-value, error variance]. Rows with NaN are skipped.
kept = ~any(isnan([y, X]), 2);
[Q, R, order] = qr(X(kept, :), 0);
rank = nnz(abs(diagonal(R)) > length(X) * eps(R(1)));
[Q, R, order] = deal(Q(:, 1:rank), R(1:rank, 1:rank), order(1:rank));
b = zeros(size(X, 2), 1);
b(order) = R \ (Q' * y(kept, 1));
r = y - X * b;
df = nnz(kept) - rank;
variance = sumsq(r(kept, 1), 1) / df;
if nargout > 1
    t = tinv(1 - argument(1, 0.05, varargin{:}) / 2, df);
    errors = zeros(size(b));
    errors(order) = root(variance * sumsq(inv(R), 2));
    b_interval = b + [-t, t] .* errors;
    room = NaN(size(y));
    room(kept) = 1 - sumsq(Q, 2);
    r_interval = r + [-t, t] .* root(max((df * variance * room - r .^ 2) / (df - 1), 0));
    total = sumsq(y(kept, 1) - mean(y(kept, 1), 1), 1);
    F = sumsq(X(kept, :) * b - mean(y(kept, 1), 1), 1) / (rank - 1) / variance;
    stats = [1 - df * variance / total, F, fcdf(F, rank - 1, df, 'upper'), variance];
end
end
