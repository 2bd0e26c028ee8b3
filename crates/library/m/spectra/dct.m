function y = dct(x, varargin)
%DCT  The orthonormal discrete cosine transform. DCT(X, N, DIM) first pads or cuts dimension DIM to N.
y = cosine_transform(x, false, varargin{:});
end
