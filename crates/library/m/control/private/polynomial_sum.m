function p = polynomial_sum(a, b)
%POLYNOMIAL_SUM  The sum of two rows of coefficients.
coder.inline('never');
p = [zeros(1, numel(b) - numel(a)), a] + [zeros(1, numel(a) - numel(b)), b];
end
