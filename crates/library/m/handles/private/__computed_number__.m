function x = __computed_number__(word, takes_sign)
%__COMPUTED_NUMBER__  The number that a computed part of a text for eval spells.
[x, count, ~, next] = sscanf(word, '%f', 1);
if count ~= 1 || next <= numel(word) || (word(1) == '-' && ~takes_sign)
    __fault__('fauve:unsupported', 'fauve cannot compile this text: a computed part must be a number or, for `eval`, a field or the name of a variable or function.');
end
x = x(1);
end
