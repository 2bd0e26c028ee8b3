function y = mod(a, b)
%MOD  The remainder of A ./ B that has the sign of B; mod(A, 0) is A.
y = __binary__('Mod', a, b);
end
