function [V, D, c] = condeig(A)
%CONDEIG  The condition number of each eigenvalue. [V, D, C] = CONDEIG(A) also gives the results of eig.
[V, D, W] = eig(A);
c = 1 ./ abs(sum(conj(W) .* V, 1)).';
if nargout < 2
    V = c;
end
end
