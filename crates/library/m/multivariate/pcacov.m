function [coefficients, variances, explained] = pcacov(C)
%PCACOV  The principal components, their variances and the percentages explained, from a covariance matrix.
[~, S, V] = svd(C);
[coefficients, variances] = deal(with_positive_peaks(V), diagonal(S));
explained = 100 * variances / sum(variances, 1);
end
