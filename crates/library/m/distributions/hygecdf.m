function y = hygecdf(k, total, marked, n, varargin)
%HYGECDF  The probability of at most K of the marked items, or with 'upper' of more; see hygepdf.
is_upper = has_option('upper', varargin{:});
y = __map__(@(k, total, marked, n) min(sum(hygepdf(0:n, total, marked, n) .* ((0:n > k) == is_upper), 2), 1), ...
    k, total, marked, n);
end
