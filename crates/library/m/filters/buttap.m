function [z, p, k] = buttap(n)
%BUTTAP  The zeros, poles and gain of the analogue Butterworth low-pass of order N.
turns = (n - 1:-2:1)' / (2 * n);
p = [reshape((-cospi(turns) + [1i, -1i] .* sinpi(turns)).', [], 1); -ones(mod(n, 2), 1)];
[z, k] = deal(zeros(0, 1), 1);
end
