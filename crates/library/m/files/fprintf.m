function bytes = fprintf(first, varargin)
%FPRINTF  Writes formatted data, as sprintf does, to the screen. FPRINTF(FID, FORMAT, ...) writes to a file.
%#keeps-strings
if ~isnumeric(first) || nargin == 1
    written = __service__('printf', 'write', {'double'}, first, varargin{:});
elseif surely(numel(first) == 1) && surely(first == 1)
    written = __service__('printf', 'write', {'double'}, varargin{:});
else
    written = __service__('fprintf', 'write', {'double'}, first, varargin{:});
end
if nargout > 0
    bytes = written;
end
end
