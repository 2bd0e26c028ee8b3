function varargout = cla(varargin)
%CLA  Clears axes, and with 'reset' their properties too.
varargout = graphics(nargout, 'double(1,1)', 'cla', varargin{:});
end
