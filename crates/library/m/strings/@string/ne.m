function tf = ne(a, b)
%NE  Which strings differ.
tf = string_order(a, b) ~= 0;
end
