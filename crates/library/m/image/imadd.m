function Z = imadd(X, Y, varargin)
%IMADD  The sum of two images, or of one and a number, in the class of X or a named one.
Z = imlincomb(1, X, 1, Y, varargin{:});
end
