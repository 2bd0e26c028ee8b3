function varargout = reduction(name, steering, varargin)
%REDUCTION  Records a function that gives one element for each line along a dimension.
dims = known_size(varargin{1});
if isempty(dims) || any(dims == 0) || any(cellfun('isclass', varargin, 'char'))
    dims = [];
elseif numel(varargin) < steering
    dims(find(dims > 1, 1)) = 1;
else
    along = double(varargin{steering});
    varargin{steering} = along;
    dims(intersect(along, 1:numel(dims))) = 1;
end
varargout = record(name, dims, nargout, steering, varargin);
end
