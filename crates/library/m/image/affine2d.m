function transform = affine2d(varargin)
%AFFINE2D  A struct with the matrix T (the identity) of a transform [x y 1] * T of the plane, for imwarp.
T = argument(1, eye(3), varargin{:});
transform = struct('T', [T, repmat([0; 0; 1], 1, size(T, 2) == 2)], 'Dimensionality', 2);
end
