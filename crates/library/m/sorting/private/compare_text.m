function order = compare_text(a, b)
%COMPARE_TEXT  Negative, zero or positive as the row of characters or codes A sorts before B, with it or after it.
%#unchecked
order = numel(a) - numel(b);
for k = 1:min(numel(a), numel(b))
    if a(k) ~= b(k)
        order = choose(a(k) < b(k), -1, 1);
        break;
    end
end
end
