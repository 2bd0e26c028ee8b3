function texts = compose(format, varargin)
%COMPOSE  Formats each row of the arguments as sprintf does, and gives a cell or a string array.
%   A row with more values than FORMAT takes gives several texts. With no values, only escapes are replaced.
%#preallocated
%#keeps-strings
if nargin == 1
    texts = map_text(@unescaped, text_cells(format));
else
    values = {};
    for k = 1:numel(varargin)
        if isnumeric(varargin{k}) || islogical(varargin{k})
            values{k} = num2cell(varargin{k}(:, :));
        else
            values{k} = text_cells(varargin{k});
        end
    end
    values = [values{:}];
    width = max(numel(regexp(strrep(char(format), '%%', ''), '%')), 1);
    texts = __full__({''}, size(values, 1), ceil(size(values, 2) / width));
    for k = 1:size(texts, 2)
        for row = 1:size(texts, 1)
            texts{row, k} = sprintf(char(format), values{row, (k - 1) * width + 1:min(k * width, end)});
        end
    end
end
if isstring(format)
    texts = __strings__(texts);
end
end
