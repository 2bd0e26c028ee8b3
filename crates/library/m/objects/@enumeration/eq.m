function tf = eq(a, b)
%EQ  Whether members of an enumeration are the same, or have this name or number.
if ischar(a) || ischar(b)
    tf = strcmp(char(a), char(b));
elseif isnumeric(a) || isnumeric(b)
    tf = double(a) == double(b);
else
    tf = __mark__(a) == __mark__(b) & strcmp(class(a), class(b));
end
end
