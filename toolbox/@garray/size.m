function varargout = size(g, varargin)
%SIZE  The extents of a GPU array. It is computed only if they do not follow from those of its operands.
dims = fauve_engine('size', g.node);
if isempty(dims)
    fauve_engine('evaluate', g.node);
    dims = fauve_engine('size', g.node);
end
if nargin > 1
    asked = [varargin{:}];
    dims(numel(dims) + 1:max(asked)) = 1;
    dims = dims(asked);
end
if nargout <= 1
    varargout = {dims};
else
    dims(numel(dims) + 1:nargout) = 1;
    varargout = num2cell([dims(1:nargout - 1), prod(dims(nargout:numel(dims)))]);
end
end
