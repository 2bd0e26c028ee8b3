function varargout = on_host(name, varargin)
%ON_HOST  Calls the host's function with the values of GPU arrays.
chosen = cellfun(@isobject, varargin);
[varargin{chosen}] = gather(varargin{chosen});
[varargout{1:nargout}] = feval(name, varargin{:});
end
