function slots = hash_table(codes)
%HASH_TABLE  A roomy hash table of CODES, for hash_find.
%#unchecked
coder.inline('never');
slots = zeros(4 * numel(codes) + 8, 1);
for entry = 1:numel(codes)
    [~, slot] = hash_find(slots, codes, codes{entry});
    slots(slot) = entry;
end
end
