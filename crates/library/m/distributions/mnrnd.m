function counts = mnrnd(n, p, m)
%MNRND  How N trials fall into categories with the probabilities in each row of P, or M times those of one row.
%#preallocated
p = choose(iscolumn(p), p.', p);
if nargin < 3
    m = max(size(p, 1), numel(n));
end
counts = zeros(m, size(p, 2));
for row = 1:m
    [~, counts(row, :)] = weighted_choices(p(min(row, end), :), n(min(row, end)));
end
end
