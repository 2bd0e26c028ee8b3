function y = poisspdf(k, rate)
%POISSPDF  The Poisson probability of K events when RATE are expected.
mass = @(k, rate) choose(k < 0 || k ~= fix(k), 0, exp(log_power(rate, k) - rate - gammaln(abs(k) + 1)));
y = where_valid(mass, @(~, rate) rate >= 0, k, rate);
end
