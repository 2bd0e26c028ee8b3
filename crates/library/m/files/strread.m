function varargout = strread(text, format, varargin)
%STRREAD  Reads text as textscan does, with an output for each column. Numbers are doubles, and the missing are 0.
%   With no FORMAT it gives a matrix.
if nargin < 2 || surely(isempty(format))
    varargout = scanned_columns(text, '', true, varargin{:}, 'CollectOutput', true);
else
    varargout = scanned_columns(text, format, true, varargin{:});
end
end
