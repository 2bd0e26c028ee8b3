function text = trimmed(text, is_blank, left, right)
%TRIMMED  TEXT without the columns at its LEFT or RIGHT end in which IS_BLANK is all true.
first = 1;
last = size(text, 2);
while right && last >= 1 && all(is_blank(:, last))
    last = last - 1;
end
while left && first <= last && all(is_blank(:, first))
    first = first + 1;
end
if last < first
    text = '';
else
    text = text(:, first:last);
end
end
