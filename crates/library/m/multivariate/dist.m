function D = dist(W, P)
%DIST  The distance from each row of W to each column of P, or between the columns of one matrix.
if nargin < 2
    [W, P] = deal(W.', W);
end
D = pdist2(W, P.');
end
