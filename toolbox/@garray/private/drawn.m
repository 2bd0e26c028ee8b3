function varargout = drawn(name, varargin)
%DRAWN  Draws GPU arrays in the host's figures.
[varargout{1:nargout}] = on_host(regexprep(name, {'^gimage$', '^g'}, {'imagesc', ''}), varargin{:});
end
