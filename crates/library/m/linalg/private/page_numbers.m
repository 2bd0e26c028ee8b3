function varargout = page_numbers(varargin)
%PAGE_NUMBERS  For each array, which of its matrices goes to each page of a result. Further dimensions expand implicitly.
for k = coder.unroll(1:nargin)
    sizes = extents(varargin{k}, max(__rank__(varargin{k}), 3));
    varargin{k} = reshape(1:prod([sizes{3:end}]), 1, 1, sizes{3:end});
end
[varargout{1:nargin}] = __map__(@deal, varargin{:});
end
