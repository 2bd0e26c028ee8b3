function [b, a] = ss2tf(A, B, C, D, varargin)
%SS2TF  A numerator for each output, and the denominator, of the response to one input (the first).
%#preallocated
coder.inline('never');
input = argument(1, 1, varargin{:});
a = real(expanded_roots(eig(A)));
% The numerator is the denominator times the series of the Markov parameters.
series = [D(:, input) + zeros(size(C, 1), 1), C * ctrb(A, B(:, input))];
b = conv2(series, a);
noise = 100 * eps * conv2(abs(series), abs(a));
b = take(b .* (abs(b) > noise), 1:numel(a), 2);
end
