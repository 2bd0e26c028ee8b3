function transform = maketform(kind, varargin)
%MAKETFORM  An 'affine' or 'projective' transform of the plane: from a matrix T with [x y 1] * T, or from rows of points
%   and their images.
if ~has_option(kind, 'affine', 'projective')
    __fault__('fauve:maketform:kind', 'Only affine and projective transforms are supported.');
elseif nargin > 2
    T = fitted_transform(varargin{1:2}, kind);
else
    T = [varargin{1}, repmat([0; 0; 1], 1, size(varargin{1}, 2) == 2)];
end
transform = struct('ndims_in', 2, 'ndims_out', 2, 'tdata', struct('T', T, 'Tinv', inv(T)));
end
