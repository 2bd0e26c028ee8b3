function c = cond(A, p)
%COND  The condition number in the P-norm, by default the 2-norm.
if nargin < 2 || (~ischar(p) && p == 2)
    s = svd(A);
    c = lane_norm(s, Inf) / lane_norm(s, -Inf);
else
    [Y, ~] = inv(A);
    c = norm(A, p) * norm(Y, p);
end
if isnan(c) && ~any(isnan(A(:)))
    c = __cast__(Inf, class(c));
end
end
