function [numerator, denominator] = pade(delay, order)
%PADE  The rational approximation of an ORDER to a DELAY.
k = 1:order;
denominator = fliplr(cumprod([1, delay * (order + 1 - k) ./ (k .* (2 * order + 1 - k))], 2));
denominator = denominator / denominator(1);
numerator = denominator .* (1 - 2 * mod(order:-1:0, 2));
end
