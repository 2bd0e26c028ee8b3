function [x, cost, residual, flag, output, lambda] = lsqlin(C, d, varargin)
%LSQLIN  LSQLIN(C, D, A, B, AEQ, BEQ, LB, UB) minimises norm(C * x - D) under constraints as fmincon takes them.
[x, ~, flag, output, lambda] = quadprog(C' * C, -C' * d(:), varargin{:});
residual = C * x - d(:);
cost = sumsq(residual, 1);
end
