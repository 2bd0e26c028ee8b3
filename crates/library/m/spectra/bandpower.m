function p = bandpower(x, rate, band)
%BANDPOWER  The mean power of a vector or each column, or for a sample RATE that within a BAND of frequencies.
if nargin == 1
    p = meansq(x);
    return;
end
n = choose(isrow(x), numel(x), size(x, 1));
[P, f] = periodogram(x, hamming(n), n, rate);
p = sum(P(max(lookup(f, band(1)), 1):min(nnz(f < band(2)) + 1, end), :), 1) * rate / n;
end
