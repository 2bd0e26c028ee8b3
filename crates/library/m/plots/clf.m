function varargout = clf(varargin)
%CLF  Clears a figure.
varargout = graphics(nargout, 'double(1,1)', 'clf', varargin{:});
end
