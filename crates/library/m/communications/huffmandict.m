function [dictionary, average] = huffmandict(symbols, p)
%HUFFMANDICT  A row for each of the SYMBOLS with its binary Huffman code for the probabilities P; their mean length.
%#preallocated
n = numel(p);
codes = repmat({zeros(1, 0)}, n, 1);
[weights, owner] = deal(p(:), (1:n)');
for step = 1:n - 1
    [~, order] = sortrows([weights, -(1:n)']);
    for side = 1:2
        for k = find(owner == order(side)).'
            codes{k} = [2 - side, codes{k}];
        end
    end
    owner(owner == order(1)) = order(2);
    weights(order(1:2)) = [Inf; sum(weights(order(1:2)))];
end
if ~iscell(symbols)
    symbols = num2cell(symbols);
end
dictionary = [symbols(:), codes];
average = sum(cellfun(@numel, codes) .* p(:), 1);
end
