function r = resized(name, g, varargin)
%RESIZED  Records RESHAPE or REPMAT. Of the extents, only those that are 1 become part of the graph's form.
given = cellfun(@double, varargin, 'UniformOutput', false);
before = size(g);
if strcmp(name, 'reshape')
    given(cellfun('isempty', given)) = {prod(before) / prod([given{:}])};
    extents = [given{:}];
    if numel(extents) < 2 || prod(extents) ~= prod(before) || any(extents < 0 | extents ~= fix(extents))
        error('MATLAB:getReshapeDims:notSameNumel', 'Number of elements must not change.');
    end
    after = extents;
else
    extents = max([given{:}], 0);
    extents(numel(extents) + 1:2) = extents(1);
    after = [before, ones(1, numel(extents) - numel(before))] .* [extents, ones(1, numel(before) - numel(extents))];
end
nodes = [operands({g}), num2cell(extents)];
nodes([false, extents == 1]) = {{'1'}};
r = garray(fauve_engine('call', name, after, nodes{:}));
end
