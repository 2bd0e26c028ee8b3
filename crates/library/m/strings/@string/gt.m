function tf = gt(a, b)
%GT  Which strings of A sort after those of B.
tf = string_order(a, b) > 0;
end
