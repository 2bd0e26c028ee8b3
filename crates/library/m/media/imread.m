function [pixels, map, alpha] = imread(file, varargin)
%IMREAD  Reads a PNG, JPEG, TIFF, GIF, BMP or PNM image, as uint8, uint16 or logical.
%   [X, MAP, ALPHA] = IMREAD(FILE, FORMAT, K) also gives the colour map of an indexed image and the alpha channel,
%   and takes page or frame K.
page = option_value('index', 1, varargin{:});
if nargin > 1 && isnumeric(varargin{1})
    page = varargin{1};
elseif nargin > 1 && numel(varargin{1}) <= 4
    page = argument(2, 1, varargin{:});
    if ~isfile(__on_path__(file)) && isfile([file, '.', varargin{1}])
        file = [file, '.', varargin{1}];
    end
else
    check_names({'index', 'info'}, varargin{:});
end
if ~isnumeric(page) || ~isscalar(page)
    __fault__('fauve:imread:page', 'imread reads one page or frame at a time.');
end
% Each class that the pixels may have is another copy of the code that uses them.
classes = 'uint8(:,:,:) | uint16(:,:,:) | logical(:,:,:)';
if __isconstant__(file) && has_option(lower(file(max(end - 3, 1):end)), '.jpg', 'jpeg', '.gif')
    classes = 'uint8(:,:,:)';
end
types = {classes, 'double(:,:)', 'uint8(:,:) | uint16(:,:) | double(0,0)'};
[pixels, map, alpha] = __service__('imread', 'read', types, __on_path__(file), page, classes);
end
