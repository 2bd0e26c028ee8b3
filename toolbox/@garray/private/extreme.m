function varargout = extreme(name, varargin)
%EXTREME  Records MAX or MIN: of two arrays, or along a dimension of one.
if numel(varargin) == 2
    varargout = {elementwise(name, varargin{:})};
else
    [varargout{1:max(nargout, 1)}] = reduction(name, 3, varargin{:});
end
end
