function B = imrotate(A, degrees, varargin)
%IMROTATE  Turns an image counterclockwise about its centre, by 'nearest' (the default), 'bilinear' or 'bicubic'
%   interpolation. The result holds it all, or with 'crop' has the size of A.
varargin = spelled_out({'crop', 'loose', 'nearest', 'bilinear', 'bicubic'}, varargin{:});
method = 'nearest';
for k = 1:numel(varargin)
    if ~has_option(varargin{k}, 'crop', 'loose')
        method = varargin{k};
    end
end
[c, s, m, n] = deal(cosd(double(degrees)), sind(double(degrees)), size(A, 1), size(A, 2));
[rows, columns] = deal(m, n);
if ~has_option('crop', varargin{:})
    [rows, columns] = deal(ceil(abs(c) * m + abs(s) * n), ceil(abs(c) * n + abs(s) * m));
end
turned = @(x, y) deal(c * x - s * y + (n + 1) / 2, s * x + c * y + (m + 1) / 2);
B = warped_image(A, @(x, y) turned(x - (columns + 1) / 2, y - (rows + 1) / 2), rows, columns, method, 0);
end
