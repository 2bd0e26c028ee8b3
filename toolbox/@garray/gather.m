function varargout = gather(varargin)
%GATHER  Computes GPU arrays, and brings them to the host.
varargout = varargin;
nodes = operands(varargin);
chosen = find(cellfun(@isobject, varargin));
fauve_engine('evaluate', nodes{chosen});
for k = chosen
    varargout{k} = fauve_engine('gather', nodes{k});
end
end
