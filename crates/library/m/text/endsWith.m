function tf = endsWith(text, patterns, varargin)
%ENDSWITH  Whether text ends with any of PATTERNS. Takes 'IgnoreCase'.
%#keeps-strings
tf = any_pattern(@(row, pattern) matches_at(row, pattern, numel(row) - numel(pattern) + 1), text, patterns, ...
    varargin{:});
end
