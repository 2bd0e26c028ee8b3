function V = with_positive_peaks(V)
%WITH_POSITIVE_PEAKS  V with each column's sign chosen so that its largest element is positive.
V = V .* (1 - 2 * (max(V, [], 1) < -min(V, [], 1) - 1e-12));
end
