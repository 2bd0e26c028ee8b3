function trellis = poly2trellis(constraint, generators, feedback)
%POLY2TRELLIS  The trellis of a convolutional code with one input, from its CONSTRAINT length and octal GENERATORS.
%   A recursive code has an octal FEEDBACK too.
if ~isscalar(constraint)
    __fault__('fauve:poly2trellis:inputs', 'Only a code with one input is supported.');
end
states = 2 ^ (constraint - 1);
register = (0:states - 1)' + [0, states];
parity = @(bits, taps) reshape(mod(sum(de2bi(bitand(bits, taps)), 2), 2), states, 2);
if nargin > 2
    register = mod(register, states) + states * parity(register, rebased(feedback, 10, 8));
end
outputs = zeros(states, 2);
for taps = rebased(generators(:).', 10, 8)
    outputs = 2 * outputs + parity(register, taps);
end
trellis = struct('numInputSymbols', 2, 'numOutputSymbols', 2 ^ numel(generators), 'numStates', states, ...
    'nextStates', floor(register / 2), 'outputs', rebased(outputs, 8, 10));
end
