function s = skewness(x, flag, varargin)
%SKEWNESS  The third standardised moment along DIM; a FLAG of 0 corrects its bias. NaN is skipped.
s = moment(x, 3, varargin{:}, 'omitnan') ./ root(moment(x, 2, varargin{:}, 'omitnan')) .^ 3;
if nargin > 1 && isequal(flag, 0)
    n = sum(~isnan(x), varargin{:});
    s = s .* root(n .* (n - 1)) ./ (n - 2);
end
end
