function M = obsv(A, C)
%OBSV  The observability matrix [C; C * A; ...], of these matrices or of a model.
if nargin < 2
    [A, ~, C] = ssdata(A);
end
M = ctrb(A.', C.').';
end
