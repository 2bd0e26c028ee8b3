function varargout = waitbar(varargin)
%WAITBAR  Shows progress from 0 to 1, as a bar on a terminal: H = WAITBAR(X, MESSAGE), then WAITBAR(X, H).
varargout = graphics(nargout, 'double(1,1)', 'waitbar', varargin{:});
end
