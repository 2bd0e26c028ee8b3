function x = qfuncinv(p)
%QFUNCINV  The inverse of qfunc.
x = -norminv(p);
end
