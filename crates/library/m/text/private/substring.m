function part = substring(text, first, last)
%SUBSTRING  TEXT(FIRST:LAST) as a row, or '' if that is empty.
if last < first
    part = '';
else
    part = reshape(text(first:last), 1, []);
end
end
