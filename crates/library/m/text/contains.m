function tf = contains(text, patterns, varargin)
%CONTAINS  Whether text holds any of PATTERNS. Takes 'IgnoreCase'.
%#keeps-strings
tf = any_pattern(@(row, pattern) isempty(pattern) || ~isempty(occurrences(row, pattern)), text, patterns, varargin{:});
end
