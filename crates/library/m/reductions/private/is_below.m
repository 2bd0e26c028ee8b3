function tf = is_below(a, b)
%IS_BELOW  A < B for scalars; complex numbers go by magnitude, then by phase.
if __iscomplex__(a) || __iscomplex__(b)
    tf = abs(a) < abs(b) || (abs(a) == abs(b) && angle(a) < angle(b));
else
    tf = a < b;
end
end
