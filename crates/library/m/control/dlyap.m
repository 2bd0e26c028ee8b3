function X = dlyap(A, Q)
%DLYAP  Solves A * X * A' - X + Q = 0.
M = inv(A + eye(size(A)));
X = lyap(eye(size(A)) - 2 * M, 2 * M * Q * M');
end
