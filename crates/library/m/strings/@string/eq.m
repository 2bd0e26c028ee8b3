function tf = eq(a, b)
%EQ  Which strings are equal.
tf = string_order(a, b) == 0;
end
