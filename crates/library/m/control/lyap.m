function X = lyap(A, B, C)
%LYAP  Solves A * X + X * A' + Q = 0, or with LYAP(A, B, C) the equation A * X + X * B + C = 0.
if nargin < 3
    [B, C] = deal(A', B);
end
X = sylvester(A, B, -C);
end
