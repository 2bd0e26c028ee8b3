function varargout = regexp(text, pattern, varargin)
%REGEXP  Matches a regular expression. The outputs are 'start', 'end', 'tokenExtents', 'match', 'tokens', 'names'
%   and 'split', or those named among the options, in that order. Other options are 'once', 'ignorecase',
%   'emptymatch', 'lineanchors', 'dotexceptnewline', 'freespacing', 'forceCellOutput' and their opposites.
%   If TEXT or PATTERN is a cell or a string array, each output is a cell with a result for each element.
%#keeps-strings
inputs = plain_texts(text, pattern, varargin{:});
for k = coder.unroll(1:max(nargout, 1))
    varargout{k} = regexp_output(k, isa(text, 'string'), inputs{:});
end
end
