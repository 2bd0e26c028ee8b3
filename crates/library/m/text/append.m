function result = append(varargin)
%APPEND  Joins texts end to end, element by element for cells and strings, and keeps all white space.
%#keeps-strings
only_characters = true;
for k = 1:nargin
    only_characters = only_characters && ischar(varargin{k});
end
if only_characters
    result = [varargin{:}];
else
    result = strcat(varargin{:});
end
end
