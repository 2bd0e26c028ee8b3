function [F, G, ramp] = sampled_dynamics(A, B, h)
%SAMPLED_DYNAMICS  What a step of H makes of the state, of a held input, and of one that rises evenly from 0 to 1.
coder.inline('never');
[n, m] = size(B);
E = expm([A * h, B * h, zeros(n, m); zeros(m, n + m), eye(m); zeros(m, n + 2 * m)]);
[F, G, ramp] = deal(E(1:n, 1:n), E(1:n, n + 1:n + m), E(1:n, n + m + 1:end));
end
