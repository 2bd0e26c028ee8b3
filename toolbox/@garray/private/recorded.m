function varargout = recorded(name, steering, varargin)
%RECORDED  Records a function whose result has a size that only computing it tells.
varargout = record(name, [], nargout, steering, varargin);
end
