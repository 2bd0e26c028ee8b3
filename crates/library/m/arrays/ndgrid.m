function varargout = ndgrid(varargin)
%NDGRID  Coordinates of the points of a grid; the Kth result varies along dimension K.
vectors = {};
sizes = {1, 1};
for k = coder.unroll(1:max(nargin, nargout))
    vectors{k} = varargin{min(k, nargin)};
    sizes{k} = numel(vectors{k});
end
for k = coder.unroll(1:max(nargout, 1))
    varargout{k} = expand(along_axis(vectors{k}, k), sizes{:});
end
end
