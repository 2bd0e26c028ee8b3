function counts = bin_counts(bin, n)
%BIN_COUNTS  How often each of 1 to N occurs in BIN.
%#preallocated
counts = zeros(n, 1);
for k = 1:numel(bin)
    at = bin(k);
    if at > 0
        counts(at) = counts(at) + 1;
    end
end
end
