function varargout = through_host(name, varargin)
%THROUGH_HOST  Calls the host's function, which has no kernel, and makes GPU arrays of its results.
[varargout{1:max(nargout, 1)}] = on_host(name, varargin{:});
varargout = cellfun(@(x) garray(full(x)), varargout, 'UniformOutput', false);
end
