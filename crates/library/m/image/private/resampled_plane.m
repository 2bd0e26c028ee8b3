function B = resampled_plane(A, T, x, y, method, varargin)
%RESAMPLED_PLANE  The image A under the transform T, at the columns X and rows Y. Takes 'FillValues'.
inverse = inv(T);
B = warped_image(A, @(j, i) transformed_points(inverse, x(j), y(i)), numel(y), numel(x), method, ...
    option_value('fillvalues', 0, varargin{:}));
end
