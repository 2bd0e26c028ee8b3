function y = fnval(pp, x)
%FNVAL  The same as ppval.
y = ppval(pp, x);
end
