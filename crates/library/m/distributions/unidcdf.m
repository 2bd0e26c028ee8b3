function y = unidcdf(k, n, varargin)
%UNIDCDF  The probability of at most K, or with 'upper' of more; see unidpdf.
y = unifcdf(floor(k), 0, n, varargin{:});
end
