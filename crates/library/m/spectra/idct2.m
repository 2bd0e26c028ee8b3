function X = idct2(Y, varargin)
%IDCT2  The inverse of dct2, with its arguments.
sizes = argument(1, size(Y), [varargin{:}]);
X = idct(idct(Y, sizes(1), 1), sizes(2), 2);
end
