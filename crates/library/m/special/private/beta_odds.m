function odds = beta_odds(p, a, b, is_upper)
%BETA_ODDS  X / (1 - X) for the scalar X at which a tail of betainc(X, A, B) is P; accurate at both ends.
coder.inline('never');
tail = @(u, flips) betainc(1 / (1 + exp(choose(flips, u, -u))), choose(flips, b, a), choose(flips, a, b));
odds = exp(tail_inverse(tail, p, is_upper, __unary__('Log', a / b)));
end
