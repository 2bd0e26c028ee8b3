function [A, B, C, D] = tf2ss(b, a)
%TF2SS  The controller canonical form of the numerators in the rows of B over the denominator A.
coder.inline('never');
a = without_leading_zeros(reshape(a, 1, []));
n = numel(a) - 1;
if any(b(:, 1:end - n - 1), 'all')
    __fault__('MATLAB:tf2ss:DenomInvalidOrder', 'The numerator must not have a higher degree than the denominator.');
end
b = prepad(b, n + 1, 0, 2) / a(1);
a = a(1, 2:end) / a(1);
[A, B, C, D] = deal(double((1:n)' == (2:n + 1)) - eye(n, 1) .* a, eye(n, 1), b(:, 2:end) - b(:, 1) .* a, b(:, 1));
end
