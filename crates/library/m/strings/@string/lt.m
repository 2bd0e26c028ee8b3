function tf = lt(a, b)
%LT  Which strings of A sort before those of B.
tf = string_order(a, b) < 0;
end
