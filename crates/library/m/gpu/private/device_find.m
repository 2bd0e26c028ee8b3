function index = device_find(x)
%DEVICE_FIND  The column of the positions where X is not zero. Each short block is given a word of flags, from which
%   and from the running counts of the blocks each element knows its place.
%#unchecked
blocks = max(ceil(numel(x) / 32), 1);
[flags, counts] = __generate__(@(~, b) flags_of_block(x, b), 1, blocks);
counts = running_totals(@plus, counts);
index = zeros(counts(blocks), 1);
%!no_index_overlap
for k = 1:numel(x)
    b = ceil(k / 32);
    from_here = bitshift(flags(b), 32 * b - 31 - k);
    if bitand(from_here, 1)
        index(counts(b) + 1 - ones_in(from_here)) = k;
    end
end
end

function [flags, count] = flags_of_block(x, b)
%#unchecked
flags = uint32(0);
for k = min(32 * b, numel(x)):-1:32 * b - 31
    flags = bitor(bitshift(flags, 1), uint32(x(k) ~= 0));
end
count = ones_in(flags);
end

function count = ones_in(word)
% Sums of ever wider fields.
masks = uint32([1431655765, 858993459, 252645135, 16711935, 65535]);
for k = coder.unroll(1:5)
    word = bitand(word, masks(k)) + bitand(bitshift(word, -2 ^ (k - 1)), masks(k));
end
count = double(word);
end
