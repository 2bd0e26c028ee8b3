function warn_if_singular(X, reciprocal, rank, full_rank)
%WARN_IF_SINGULAR  Warns if the solution X cannot be trusted, by the RECIPROCAL of the condition number or the RANK.
if reciprocal < eps_at_one(X) || (nargin > 2 && rank < full_rank)
    if nargin < 3
        rank = 0;
    end
    __service__('warn_of_singularity', 'remark', {}, reciprocal, rank, double(eps_at_one(X)));
end
end
