function c = set_result(c, a, b, flags, as_row)
%SET_RESULT  The items C in a row or a column, unless they are rows themselves, and as strings if A or B is.
if isempty(flags) && as_row
    c = reshape(c, 1, []);
elseif isempty(flags)
    c = reshape(c, [], 1);
end
if isstring(a) || isstring(b)
    c = __strings__(c);
end
end
