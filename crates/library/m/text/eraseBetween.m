function text = eraseBetween(text, open, close, varargin)
%ERASEBETWEEN  Removes the text from one position to another, or each part between two patterns. Takes 'Boundaries'.
%#keeps-strings
text = replaceBetween(text, open, close, '', varargin{:});
end
