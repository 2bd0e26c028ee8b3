function bits = vitdec(code, trellis, depth, mode, kind, soft_bits)
%VITDEC  Decodes a convolutional CODE by Viterbi's method. MODE is 'trunc', 'term' or 'cont', which delays the result
%   by the traceback DEPTH. KIND is 'hard', 'unquant', or 'soft' with a number of bits.
%#preallocated
n = log2(trellis.numOutputSymbols);
received = reshape(double(code), n, []);
% Positive values speak for a 0.
if strcmp(kind, 'soft')
    received = 2 ^ soft_bits - 1 - 2 * received;
elseif strcmp(kind, 'hard')
    received = 1 - 2 * received;
end
patterns = de2bi(rebased(trellis.outputs, 10, 8), n, 'left-msb');
[states, steps] = deal(trellis.numStates, size(received, 2));
cost = [0; Inf(states - 1, 1)];
[branches, best] = deal(ones(states, steps), ones(1, steps));
for step = 1:steps
    totals = [cost; cost] + patterns * received(:, step);
    cost(:) = Inf;
    for branch = 1:2 * states
        next = trellis.nextStates(branch) + 1;
        if totals(branch) < cost(next)
            [cost(next), branches(next, step)] = deal(totals(branch), branch);
        end
    end
    [~, best(step)] = min(cost, [], 1);
end
bits = zeros(steps, 1);
if strcmp(mode, 'cont')
    for step = depth + 1:steps
        recent = traced(branches, best(step), step, depth + 1);
        bits(step) = recent(1);
    end
else
    bits = traced(branches, choose(strcmp(mode, 'term'), 1, best(end)), steps, steps);
end
bits = oriented_like(code, bits);
end

function bits = traced(branches, state, last, count)
%#preallocated
bits = zeros(count, 1);
for k = count:-1:1
    branch = branches(state, last - count + k);
    bits(k) = branch > size(branches, 1);
    state = branch - bits(k) * size(branches, 1);
end
end
