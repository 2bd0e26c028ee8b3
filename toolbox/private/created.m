function g = created(name, varargin)
%CREATED  Records ZEROS or one of its kin, for singles unless the last argument names a class.
element = 'single';
if ~isempty(varargin) && ischar(varargin{end})
    element = regexprep(varargin{end}, '^g', '');
    varargin(end) = [];
end
name = name(2:end);
% The host checks the arguments.
feval(name, 0, element);
dims = cellfun(@double, varargin, 'UniformOutput', false);
dims = max([dims{:}, ones(1, isempty(dims))], 0);
if ~isrow(dims) || isempty(dims) || any(dims ~= fix(dims) | isinf(dims))
    error('MATLAB:NonIntegerInput', 'Size inputs must be integers.');
end
dims(numel(dims) + 1:2) = dims(1);
nodes = [num2cell(dims), {{['''', element, '''']}}];
nodes(dims == 1) = {{'1'}};
if strncmp(name, 'rand', 4)
    nodes{end + 1} = {'''gpuArray'''};
end
g = garray(fauve_engine('call', name, dims, nodes{:}));
end
