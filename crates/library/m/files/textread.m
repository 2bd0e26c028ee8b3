function varargout = textread(file, varargin)
%TEXTREAD  Reads a file as strread reads text.
[varargout{1:max(nargout, 1)}] = strread(fileread(file), varargin{:});
end
