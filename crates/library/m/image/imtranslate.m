function B = imtranslate(A, shift, varargin)
%IMTRANSLATE  Moves an image by [RIGHT DOWN] pixels, with 'linear', 'nearest' or 'cubic' interpolation.
%   Takes 'FillValues'.
has_method = mod(numel(varargin), 2);
check_names({'fillvalues'}, varargin{1 + has_method:end});
B = warped_image(A, @(x, y) deal(x - shift(1), y - shift(2)), size(A, 1), size(A, 2), ...
    argument(1, 'linear', varargin{1:has_method}), option_value('fillvalues', 0, varargin{:}));
end
