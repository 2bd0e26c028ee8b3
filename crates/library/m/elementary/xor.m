function tf = xor(a, b)
%XOR  True where exactly one of A and B is not zero.
tf = logical(a) ~= logical(b);
end
