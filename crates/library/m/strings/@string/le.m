function tf = le(a, b)
%LE  Which strings of A do not sort after those of B.
tf = string_order(a, b) <= 0;
end
