function M = readmatrix(file, varargin)
%READMATRIX  Reads the numbers of a text file or a spreadsheet. A header is skipped, and other text is NaN.
%   Takes 'Delimiter', 'NumHeaderLines', 'Range', 'Sheet', 'CommentStyle', 'DecimalSeparator',
%   'ThousandsSeparator', 'TreatAsMissing', 'ConsecutiveDelimitersRule' and 'FileType'.
M = __service__('readmatrix', 'read', {'double(:,:)'}, __on_path__(file), varargin{:});
end
