function y = rem(a, b)
%REM  The remainder of A ./ B that has the sign of A.
y = __binary__('Rem', a, b);
end
