function status = close(varargin)
%CLOSE  Closes the current figure, the given ones, or 'all'. A closed figure is not written.
__service__('graphics_if_any', 'write', {}, 'close', varargin{:});
if nargout > 0
    status = 1;
end
end
