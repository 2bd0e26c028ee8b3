function tf = precedes(a, b)
%PRECEDES  Whether the scalar A sorts strictly before B. They are numbers, or cells that hold text.
if iscell(a)
    tf = compare_text(a{1}, b{1}) < 0;
elseif __iscomplex__(a) || __iscomplex__(b)
    tf = ~isnan(a) && (isnan(b) || is_below(a, b));
else
    tf = ~(a >= b) & ~isnan(a);
end
end
