function signal = huffmandeco(code, dictionary)
%HUFFMANDECO  The inverse of huffmanenco.
% A leading 1 tells codes of different lengths apart.
[keys, order] = sort(cellfun(@(bits) polyval([1, bits], 2), dictionary(:, 2)), 1);
symbols = [dictionary{order, 1}];
signal = symbols(1, 1:0);
key = 1;
for bit = double(code(:)).'
    key = 2 * key + bit;
    at = lookup(keys, key);
    if at > 0 && keys(at) == key
        signal(1, end + 1) = symbols(at);
        key = 1;
    end
end
if key ~= 1
    __fault__('comm:huffmandeco:CodeNotFound', 'The code ends within a symbol.');
end
signal = oriented_like(code, signal);
end
