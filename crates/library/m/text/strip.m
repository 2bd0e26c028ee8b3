function text = strip(text, varargin)
%STRIP  Removes white space, or a given character, from the 'left', the 'right' or 'both' ends of text.
%#keeps-strings
left = ~has_option('right', varargin{:});
right = ~has_option('left', varargin{:});
if nargin > 1 && strlength(varargin{end}) == 1
    text = map_text(@(row) trimmed(row, row == char(varargin{end}), left, right), text);
else
    text = map_text(@(row) trimmed(row, isspace(row), left, right), text);
end
end
