function values = operands(values)
%OPERANDS  The arguments as the engine takes them: a GPU array as its handle, and an array of the host as it is.
if any(cellfun('isclass', values, 'cell'))
    error('fauve:badInput', 'Only full arrays of numbers can meet a GPU array, not a cell.');
end
for k = find(cellfun(@isobject, values))
    values{k} = values{k}.node;
end
end
