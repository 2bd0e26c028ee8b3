function labels = cluster(tree, varargin)
%CLUSTER  Numbers the clusters that remain of a TREE of linkage with 'MaxClust', N, or below a 'Cutoff' with the
%   'Criterion' 'distance'.
%#preallocated
n = size(tree, 1) + 1;
if has_option('maxclust', varargin{:})
    count = n - option_value('maxclust', 1, varargin{:});
elseif has_option('distance', varargin{:})
    count = nnz(tree(:, 3) < option_value('cutoff', 0, varargin{:}));
else
    __fault__('fauve:cluster:criterion', 'Inconsistency is not supported as the criterion.');
end
roots = (1:2 * n - 1)';
for step = count:-1:1
    roots(tree(step, 1:2)) = roots(n + step);
end
[~, ~, labels] = unique(roots(1:n), 'stable');
end
