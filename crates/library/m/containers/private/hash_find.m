function [entry, slot] = hash_find(slots, codes, code)
%HASH_FIND  Which of CODES equals CODE, or 0. SLOTS is their hash table; SLOT is where CODE is or belongs.
%#unchecked
coder.inline('never');
hash = 0;
for k = 1:numel(code)
    % Multiples of the golden ratio spread keys evenly. A large key is folded first, so that a fraction remains.
    part = choose(isfinite(code(k)), code(k), 0);
    if abs(part) > 2 ^ 24
        part = mod(part, 16777213);
    end
    hash = (hash * 1021 + part) * 0.6180339887498949;
    hash = hash - floor(hash);
end
slot = min(floor(hash * numel(slots)) + 1, numel(slots));
entry = slots(slot);
while entry ~= 0 && compare_text(codes{entry}, code) ~= 0
    slot = choose(slot < numel(slots), slot + 1, 1);
    entry = slots(slot);
end
end
