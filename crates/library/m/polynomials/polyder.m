function [d, denominator] = polyder(a, b)
%POLYDER  The derivative of a polynomial or of the product of two. With two results, that of the quotient A / B.
a = reshape(a, 1, []);
if nargin == 1
    d = derivative(a);
    return;
end
b = reshape(b, 1, []);
if nargout < 2
    d = derivative(conv(a, b));
    return;
end
d = conv([0, a(1:end - 1) .* (numel(a) - 1:-1:1)], b) - conv(a, [0, b(1:end - 1) .* (numel(b) - 1:-1:1)]);
d = without_leading_zeros(d);
denominator = without_leading_zeros(conv(b, b));
end

function d = derivative(p)
d = without_leading_zeros([0, p(1:end - 1) .* (numel(p) - 1:-1:1)]);
end

