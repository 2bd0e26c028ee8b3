function varargout = nexttile(varargin)
%NEXTTILE  Selects the next free tile of the layout, or tile K. NEXTTILE([R C]) spans several.
varargout = graphics(nargout, 'double(1,1)', 'nexttile', varargin{:});
end
