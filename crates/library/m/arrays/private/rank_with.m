function rank = rank_with(x, dim)
%RANK_WITH  A constant number of subscripts that covers X, and DIM too if that is known.
rank = __rank__(x);
if __isconstant__(dim)
    rank = max(rank, dim);
end
end
