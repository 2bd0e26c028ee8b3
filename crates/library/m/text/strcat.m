function result = strcat(varargin)
%STRCAT  Joins texts end to end, element by element for cells and strings.
%   If all arguments are characters, the trailing white space of each is dropped.
%#keeps-strings
has_string = false;
has_cell = false;
for k = 1:nargin
    has_string = has_string || isstring(varargin{k});
    has_cell = has_cell || iscell(varargin{k});
end
if ~has_string && ~has_cell
    result = of_characters(varargin{:});
    return;
end
result = {''};
for k = 1:nargin
    result = pair_texts(@horzcat, result, text_cells(varargin{k}));
end
if has_string
    result = __strings__(result);
end
end

function result = of_characters(varargin)
height = 0;
for k = 1:nargin
    height = max(height, size(varargin{k}, 1));
end
if height <= 1
    result = joined_row(1, varargin{:});
else
    result = char(arrayfun(@(row) joined_row(row, varargin{:}), 1:height, 'UniformOutput', false));
end
end

function text = joined_row(row, varargin)
text = '';
for k = 1:numel(varargin)
    block = char(varargin{k});
    if ~isempty(block)
        text = [text, deblank(block(choose(isrow(block), 1, row), :))];
    end
end
end
