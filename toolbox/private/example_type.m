function type = example_type(x)
%EXAMPLE_TYPE  The type, as --args writes it, of the values that are like X but for their extents other than 1.
extents = repmat({':'}, 1, ndims(x));
extents(size(x) == 1 & ~(ischar(x) & (1:ndims(x)) == 2)) = {'1'};
type = sprintf('%s(%s)', class(x), strjoin(extents, ','));
if iscell(x) && ~isempty(x)
    type = sprintf('%s{%s}', type, strjoin(unique(cellfun(@example_type, x(:)', 'UniformOutput', false)), ', '));
elseif isstruct(x) && ~isempty(x) && ~isempty(fieldnames(x))
    fields = strjoin(cellfun(@(name) field_type(x, name), fieldnames(x)', 'UniformOutput', false), ', ');
    if isscalar(x)
        type = sprintf('struct(%s)', fields);
    else
        type = sprintf('%s{%s}', type, fields);
    end
elseif isnumeric(x) || islogical(x)
    marks = {'sparse ', 'complex '};
    type = [marks{[issparse(x), ~isreal(x)]}, type];
end
end

function text = field_type(array, name)
values = {array.(name)};
types = unique(cellfun(@example_type, values, 'UniformOutput', false));
if ~isscalar(types)
    types = unique(regexprep(types, '(?<=[(,])1(?=[,)])', ':'));
end
if ~isscalar(types)
    error('fauve:badInput', 'The field ''%s'' must have one class in every element of the example.', name);
end
text = sprintf('%s: %s', name, types{1});
end
