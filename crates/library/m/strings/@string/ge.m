function tf = ge(a, b)
%GE  Which strings of A do not sort before those of B.
tf = string_order(a, b) >= 0;
end
