function varargout = gcf(varargin)
%GCF  The current figure, which is opened if there is none.
varargout = graphics(1, 'double(1,1)', 'gcf', varargin{:});
end
