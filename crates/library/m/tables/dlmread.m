function M = dlmread(file, delimiter, row, column)
%DLMREAD  Reads a table of numbers from a text file. Missing fields are 0.
%   DLMREAD(FILE, DELIMITER, R, C) skips R rows and C columns. A range, either [R1 C1 R2 C2] counted from 0 or such
%   as 'A1..B7', may replace both.
if nargin < 2
    delimiter = '';
end
if nargin < 3
    [skipped, range] = deal(0, [1, 1]);
elseif nargin == 3 && ischar(row)
    [skipped, range] = deal(0, row);
elseif nargin == 3 && ~isscalar(row)
    [skipped, range] = deal(row(1), row + 1);
elseif nargin == 3
    [skipped, range] = deal(row, [1, 1]);
else
    [skipped, range] = deal(row, [1, column + 1]);
end
M = __service__('dlmread', 'read', {'double(:,:)'}, __on_path__(file), 'Delimiter', delimiter, ...
    'NumHeaderLines', skipped, 'Range', range);
end
