function varargout = evaluated(~, varargin)
%EVALUATED  Computes GPU arrays together, and leaves them on the device.
nodes = operands(varargin(cellfun(@isobject, varargin)));
fauve_engine('evaluate', nodes{:});
varargout = varargin(1:nargout);
end
