function M = ctrb(A, B)
%CTRB  The controllability matrix [B, A * B, ...], of these matrices or of a model.
if nargin < 2
    [A, B] = ssdata(A);
end
M = B(:, 1:0);
for k = 1:size(A, 1)
    M = [B, A * M];
end
end
