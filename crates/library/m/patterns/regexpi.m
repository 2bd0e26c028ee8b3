function varargout = regexpi(text, pattern, varargin)
%REGEXPI  Matches a regular expression as regexp does, but ignoring case.
%#keeps-strings
inputs = plain_texts(text, pattern, varargin{:});
for k = coder.unroll(1:max(nargout, 1))
    varargout{k} = regexp_output(k, isa(text, 'string'), inputs{1:2}, 'ignorecase', inputs{3:end});
end
end
