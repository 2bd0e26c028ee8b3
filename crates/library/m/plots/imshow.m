function varargout = imshow(varargin)
%IMSHOW  Draws an image with square pixels and no axes: IMSHOW(I), IMSHOW(I, [LOW HIGH]), IMSHOW(I, []), IMSHOW(X,
%   MAP) or IMSHOW(FILE).
if nargin == 1 && surely(ischar(varargin{1}))
    varargin{1} = imread(varargin{1});
end
varargout = graphics(nargout, 'double(1,1)', 'imshow', varargin{:});
end
