function [numbers, texts, both] = xlsread(file, varargin)
%XLSREAD  The numbers, the texts and both of a spreadsheet: XLSREAD(FILE, SHEET, RANGE), with either left out.
[~, ~, extension] = fileparts(file);
if isempty(extension)
    file = [file, choose(isfile([file, '.xlsx']), '.xlsx', '.xls')];
end
types = {'double(:,:)', 'cell(:,:){text}', 'cell(:,:){double(1,1) | text}'};
read = @(varargin) __service__('xlsread', 'read', types, __on_path__(file), varargin{:});
if nargin == 1
    [numbers, texts, both] = read();
elseif nargin == 2 && ischar(varargin{1}) && any(varargin{1} == ':')
    [numbers, texts, both] = read('Range', varargin{1});
elseif nargin == 2 || isempty(varargin{2})
    [numbers, texts, both] = read('Sheet', argument(1, 1, varargin{:}));
else
    % One cell is a range of its own.
    range = regexprep(varargin{2}, '^\w+$', '$0:$0');
    [numbers, texts, both] = read('Sheet', argument(1, 1, varargin{:}), 'Range', range);
end
end
