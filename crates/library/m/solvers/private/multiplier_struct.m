function lambda = multiplier_struct(z, y, n)
%MULTIPLIER_STRUCT  The multipliers Z of the inequalities, then of N lower and N upper bounds, and Y of the equalities.
m = numel(z) - 2 * n;
lambda = struct('ineqlin', z(1:m, 1), 'eqlin', y, 'lower', z(m + 1:m + n, 1), 'upper', z(m + n + 1:end, 1));
end
