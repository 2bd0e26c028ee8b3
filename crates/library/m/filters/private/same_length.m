function [b, a] = same_length(b, a)
%SAME_LENGTH  Two rows of coefficients, the shorter with zeros at its end.
n = max(numel(b), numel(a));
b = [reshape(b, 1, []), zeros(1, n - numel(b))];
a = [reshape(a, 1, []), zeros(1, n - numel(a))];
end
