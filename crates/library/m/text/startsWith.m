function tf = startsWith(text, patterns, varargin)
%STARTSWITH  Whether text begins with any of PATTERNS. Takes 'IgnoreCase'.
%#keeps-strings
tf = any_pattern(@(row, pattern) matches_at(row, pattern, 1), text, patterns, varargin{:});
end
