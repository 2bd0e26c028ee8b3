function Y = bvpval(solution, x)
%BVPVAL  The old name of deval.
Y = deval(solution, x);
end
