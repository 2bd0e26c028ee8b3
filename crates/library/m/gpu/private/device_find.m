function index = device_find(x)
%DEVICE_FIND  The column of the positions where X is not zero. Each searches the running counts of short blocks.
%#unchecked
blocks = max(ceil(numel(x) / 16), 1);
counts = running_totals(@plus, __generate__(@(~, b) count_in_block(x, b), 1, blocks));
index = __generate__(@(k, ~) position(x, counts, k), counts(blocks), 1);
end

function count = count_in_block(x, b)
%#unchecked
count = 0;
for k = 16 * b - 15:min(16 * b, numel(x))
    count = count + (x(k) ~= 0);
end
end

function at = position(x, counts, wanted)
%#unchecked
passed = 0;
limit = numel(counts);
while limit - passed > 1
    middle = floor((passed + limit) / 2);
    is_earlier = counts(middle) < wanted;
    passed = choose(is_earlier, middle, passed);
    limit = choose(is_earlier, limit, middle);
end
found = choose(passed > 0, counts(max(passed, 1)), 0);
at = 16 * passed;
while found < wanted
    at = at + 1;
    found = found + (x(at) ~= 0);
end
end
