function tf = ne(a, b)
%NE  Whether members of an enumeration differ.
tf = ~(a == b);
end
