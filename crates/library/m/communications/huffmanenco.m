function code = huffmanenco(signal, dictionary)
%HUFFMANENCO  The codes of huffmandict for a SIGNAL of numbers, joined.
[is_known, rows] = ismember(signal(:), [dictionary{:, 1}]);
if ~all(is_known)
    __fault__('comm:huffmanenco:CodeNotFound', 'A symbol is not in the dictionary.');
end
code = zeros(1, 0);
for row = rows.'
    for bit = dictionary{row, 2}
        code(1, end + 1) = bit;
    end
end
code = oriented_like(signal, code);
end
