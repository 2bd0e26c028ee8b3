function y = cplxpair(x, tolerance)
%CPLXPAIR  Orders a vector: conjugate pairs by real part, each with its negative part first, and then real numbers.
if nargin < 2 || isempty(tolerance)
    tolerance = 100 * eps;
end
if ~isvector(x) && ~isempty(x)
    __fault__('fauve:cplxpair:matrix', 'Only a vector is supported.');
end
z = x(:);
is_real = abs(imag(z)) <= tolerance * abs(z);
above = z(~is_real & imag(z) > 0, 1);
below = z(~is_real & imag(z) < 0, 1);
if numel(above) ~= numel(below) || any(min(abs(above - below'), [], 2) > tolerance * abs(above))
    __fault__('MATLAB:cplxpair:ComplexValuesPaired', 'The complex numbers cannot be paired.');
end
[~, order] = sortrows([real(above), -imag(above)]);
y = reshape([reshape([above(order, 1)'; above(order, 1).'], [], 1); sort(real(z(is_real, 1)), 1)], size(x));
end
