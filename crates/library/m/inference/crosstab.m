function [counts, chi_squared, p] = crosstab(a, b)
%CROSSTAB  How often each value of A goes with each of B, and the chi-square test of their independence.
pairs = [grp2idx(a), grp2idx(b)];
counts = accumarray(pairs(all(pairs > 0, 2), :), 1);
expected = sum(counts, 2) .* sum(counts, 1) / sum(counts(:));
chi_squared = sum((counts(:) - expected(:)) .^ 2 ./ expected(:));
p = chi2cdf(chi_squared, prod(size(counts) - 1), 'upper');
end
