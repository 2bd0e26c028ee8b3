function [A, delimiter, header_lines] = importdata(file, delimiter, height)
%IMPORTDATA  Reads a table of text: IMPORTDATA(FILE, DELIMITER, HEADER_LINES). It gives a matrix, a cell of lines, or
%   a struct with data, textdata and perhaps colheaders or rowheaders. A constant FILE may be a MAT file or an image.
[~, ~, extension] = fileparts(file);
if surely(is_option(extension, '.mat'))
    A = load(file);
    names = fieldnames(A);
    if isscalar(names)
        A = A.(names{1});
    end
    [delimiter, header_lines] = deal(NaN, 0);
    return;
elseif surely(has_option(lower(extension), '.png', '.jpg', '.jpeg', '.tif', '.tiff', '.bmp'))
    [A, delimiter, header_lines] = deal(imread(file), NaN, 0);
    return;
end
options = {};
if nargin > 1
    options = {'Delimiter', delimiter};
end
if nargin > 2
    options = [options, {'Height', height}];
end
texts = 'cell(:,:){text}';
[data, text, columns, rows, delimiter, header_lines] = __service__('importdata', 'read', ...
    {'double(:,:)', texts, texts, texts, 'text', 'double(1,1)'}, __on_path__(file), options{:});
if isempty(text)
    A = data;
elseif isempty(data)
    A = text;
else
    A = struct('data', data, 'textdata', {text});
    if ~isempty(columns)
        A.colheaders = columns;
    elseif ~isempty(rows)
        A.rowheaders = rows;
    end
end
end
