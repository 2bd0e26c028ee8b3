function varargout = bar(varargin)
%BAR  Draws bars: BAR(Y) or BAR(X, Y, WIDTH). A matrix gives a group for each row, or with 'stacked' a stack.
varargout = graphics(nargout, 'double(:,1)', 'bar', varargin{:});
end
