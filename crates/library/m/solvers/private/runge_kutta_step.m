function [next_t, next_y, P, memory] = runge_kutta_step(problem, memory, t, y, finish)
%RUNGE_KUTTA_STEP  One accepted step of an explicit pair, or none if the tolerances cannot be met.
%   Within it the state is Y + P * s .^ (1:5)', for s from 0 to 1.
%#preallocated
[nodes, weights, difference, interpolant] = tableau(problem.order);
h = min(memory.h, problem.longest);
has_failed = false;
while true
    next_t = choose(1.1 * h >= abs(finish - t), finish, t + sign(finish - t) * h);
    step = next_t - t;
    h = abs(step);
    K = [memory.slope, zeros(numel(y), numel(nodes))];
    next_y = y;
    stage = 1;
    while stage <= numel(nodes)
        next_y = y + K * (step * weights(stage, :).');
        slope = problem.rate(t + step * nodes(stage), next_y);
        if problem.has_mass
            slope = problem.mass(t + step * nodes(stage), next_y) \ slope;
        end
        K(:, stage + 1) = slope;
        stage = stage + 1;
    end
    excess = h * norm((K * difference) ./ max(max(abs(y), abs(next_y)), problem.floors), Inf) / problem.relative;
    for k = reshape(problem.nonnegative, 1, [])
        excess = max(excess, -next_y(k) / (problem.floors(k) * problem.relative));
        next_y(k) = max(next_y(k), 0);
    end
    factor = 0.8 / abs(excess) ^ (1 / problem.order);
    if excess <= 1
        break;
    elseif h <= 16 * eps(t)
        next_t = t;
        break;
    end
    h = h * choose(has_failed, 0.5, max(choose(problem.order == 3, 0.5, 0.1), factor));
    has_failed = true;
end
memory.h = h * choose(has_failed, 1, min(5, factor));
memory.slope = K(:, end);
P = step * (K * interpolant);
end

function [nodes, weights, difference, interpolant] = tableau(order)
if order == 3
    % Bogacki and Shampine.
    nodes = [1 / 2, 3 / 4, 1];
    weights = [1 / 2, 0, 0, 0; 0, 3 / 4, 0, 0; 2 / 9, 1 / 3, 4 / 9, 0];
    difference = [-5 / 72; 1 / 12; 1 / 9; -1 / 8];
    interpolant = [1, -4 / 3, 5 / 9, 0, 0; 0, 1, -2 / 3, 0, 0; 0, 4 / 3, -8 / 9, 0, 0; 0, -1, 1, 0, 0];
    return;
end
% Dormand and Prince.
nodes = [1 / 5, 3 / 10, 4 / 5, 8 / 9, 1, 1];
weights = [1 / 5, 0, 0, 0, 0, 0, 0; ...
    3 / 40, 9 / 40, 0, 0, 0, 0, 0; ...
    44 / 45, -56 / 15, 32 / 9, 0, 0, 0, 0; ...
    19372 / 6561, -25360 / 2187, 64448 / 6561, -212 / 729, 0, 0, 0; ...
    9017 / 3168, -355 / 33, 46732 / 5247, 49 / 176, -5103 / 18656, 0, 0; ...
    35 / 384, 0, 500 / 1113, 125 / 192, -2187 / 6784, 11 / 84, 0];
difference = [71 / 57600; 0; -71 / 16695; 71 / 1920; -17253 / 339200; 22 / 525; -1 / 40];
interpolant = [1, -183 / 64, 37 / 12, -145 / 128, 0; 0, 0, 0, 0, 0; 0, 1500 / 371, -1000 / 159, 1000 / 371, 0; ...
    0, -125 / 32, 125 / 12, -375 / 64, 0; 0, 9477 / 3392, -729 / 106, 25515 / 6784, 0; ...
    0, -11 / 7, 11 / 3, -55 / 28, 0; 0, 3 / 2, -4, 5 / 2, 0];
end
