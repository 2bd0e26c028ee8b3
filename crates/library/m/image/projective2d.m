function transform = projective2d(varargin)
%PROJECTIVE2D  As affine2d, for any 3-by-3 matrix.
transform = affine2d(varargin{:});
end
