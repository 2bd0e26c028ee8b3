function x = idct(y, varargin)
%IDCT  The inverse of dct, with its arguments.
x = cosine_transform(y, true, varargin{:});
end
