function r = norm(S, p)
%NORM  A norm of a sparse vector or matrix.
if nargin < 2
    p = 2;
end
if strcmp(p, 'fro') || (isvector(S) && ~isequal(p, -Inf))
    r = norm(double(S.values), p);
elseif isequal(p, 1)
    r = max([0, full(sum(abs(S), 1))]);
elseif isequal(p, Inf) || strcmpi(p, 'inf')
    r = max([0; full(sum(abs(S), 2))]);
else
    r = norm(full(S), p);
end
end
