function results = record(name, dims, count, steering, given)
%RECORD  Records a call with COUNT results of the size DIMS, or [] if that is not known.
%   Options, and the argument at the position STEERING, become part of the graph's form. Other numbers do not.
nodes = operands(given);
for k = find(~cellfun(@isobject, given))
    x = given{k};
    if ischar(x) && isrow(x)
        nodes{k} = {['''', strrep(x, '''', ''''''), '''']};
    elseif isa(x, 'double') && (k == steering || isequal(size(x), [0 0]))
        nodes{k} = {regexprep(mat2str(x), '^zeros\(0,0\)$', '[]')};
    end
end
[results{1:max(count, 1)}] = fauve_engine('call', name, dims, nodes{:});
results = cellfun(@garray, results, 'UniformOutput', false);
end
