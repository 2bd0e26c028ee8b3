function varargout = convertCharsToStrings(varargin)
%CONVERTCHARSTOSTRINGS  Turns characters and cells of them into strings, and leaves all else.
%#keeps-strings
varargout = varargin;
for k = 1:nargin
    if is_text(varargin{k})
        varargout{k} = string(varargin{k});
    end
end
end
