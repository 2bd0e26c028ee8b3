function tolerance = rank_tolerance(A, s)
%RANK_TOLERANCE  The size up to which one of the singular values S of A counts as zero.
tolerance = max(size(A, 1), size(A, 2)) * eps(lane_norm(s, Inf));
end
