function lines = readlines(file, varargin)
%READLINES  A column of strings with the lines of a text file.
%   Takes 'EmptyLineRule' 'skip', and 'WhitespaceRule' 'trim'.
check_names({'emptylinerule', 'whitespacerule'}, varargin{:});
lines = splitlines(fileread(file));
if startsWith(lines{1}, char(65279))
    lines{1} = extractAfter(lines{1}, 1);
end
if has_option('trim', varargin{:})
    lines = strtrim(lines);
end
if has_option('skip', varargin{:})
    lines = lines(strlength(strtrim(lines)) > 0, 1);
end
lines = __strings__(lines);
end
