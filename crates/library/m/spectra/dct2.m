function Y = dct2(X, varargin)
%DCT2  dct down the columns and along the rows, which DCT2(X, M, N) or DCT2(X, [M N]) first pads or cuts.
sizes = argument(1, size(X), [varargin{:}]);
Y = dct(dct(X, sizes(1), 1), sizes(2), 2);
end
