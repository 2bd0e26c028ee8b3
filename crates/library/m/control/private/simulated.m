function [Y, X] = simulated(system, U, t, start, is_linear)
%SIMULATED  A row of outputs and one of states for each of the even times T and rows of inputs U, from the state START.
%   Between samples the input is held, or IS_LINEAR.
%#preallocated
coder.inline('never');
[A, B, C, D] = ssdata(system);
[n, m] = size(B);
ramp = zeros(n, m);
if system.Ts == 0
    h = t(min(2, end)) - t(1);
    if any(abs(diff(t(:), 1, 1) - h) > 1e-4 * h)
        __fault__('Control:analysis:rfinputs06', 'The times must be evenly spaced.');
    end
    [A, B, ramp] = sampled_dynamics(A, B, h);
end
X = [start(:) + zeros(n, 1), B * U(1:end - 1, :).' + is_linear * ramp * diff(U, 1, 1).'];
for k = 2:size(X, 2)
    for j = 1:n
        for i = 1:n
            X(i, k) = X(i, k) + A(i, j) * X(j, k - 1);
        end
    end
end
X = X.';
Y = X * C.' + U * D.';
end
