function s = silhouette(X, group, varargin)
%SILHOUETTE  How much nearer each row of X is to its own group than to the next, from -1 to 1, by a metric of pdist
%   ('sqeuclidean'). It draws nothing.
members = double(dummyvar(grp2idx(group)));
means = pdist2(X, X, argument(1, 'sqeuclidean', varargin{:})) * members ./ max(sum(members, 1) - members, 1);
[own, other] = deal(sum(means .* members, 2), min(where(members > 0, Inf, means), [], 2));
s = (other - own) ./ max(own, other);
end
