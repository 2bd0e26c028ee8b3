function tf = matches(text, patterns, varargin)
%MATCHES  Whether text equals any of PATTERNS. Takes 'IgnoreCase'.
%#keeps-strings
tf = any_pattern(@(row, pattern) compare_text(row, pattern) == 0, text, patterns, varargin{:});
end
