function k = kurtosis(x, flag, varargin)
%KURTOSIS  The fourth standardised moment along DIM; a FLAG of 0 corrects its bias. NaN is skipped.
k = moment(x, 4, varargin{:}, 'omitnan') ./ moment(x, 2, varargin{:}, 'omitnan') .^ 2;
if nargin > 1 && isequal(flag, 0)
    n = sum(~isnan(x), varargin{:});
    k = 3 + (n - 1) ./ ((n - 2) .* (n - 3)) .* ((n + 1) .* k - 3 * (n - 1));
end
end
