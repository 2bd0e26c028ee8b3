function varargout = convertStringsToChars(varargin)
%CONVERTSTRINGSTOCHARS  Turns a scalar string into characters and other strings into a cell, and leaves all else.
varargout = varargin;
for k = 1:nargin
    if isstring(varargin{k})
        varargout{k} = cellstr(varargin{k});
    end
end
end
