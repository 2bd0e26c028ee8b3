function varargout = same_size(name, steering, varargin)
%SAME_SIZE  Records a function whose results have the size of its first argument.
varargout = record(name, known_size(varargin{1}), nargout, steering, varargin);
end
