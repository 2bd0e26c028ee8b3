function Z = squareform(y, ~)
%SQUAREFORM  The symmetric matrix of the distances that pdist gives, or their row from that matrix.
if ~isvector(y)
    Z = reshape(y(tril(true(size(y)), -1)), 1, []);
    return;
end
n = ceil(root(2 * numel(y) + 0.25));
if n * (n - 1) ~= 2 * numel(y)
    __fault__('stats:squareform:BadVectorSize', 'The length is not that of a result of pdist.');
end
entry = @(i, j) y((j - 1) * (n - j / 2) + i - j);
Z = __generate__(@(i, j) on_pair(entry, max(i, j), min(i, j), __cast__(0, class(y))), n, n);
end

function value = on_pair(entry, i, j, value)
if i ~= j
    value = entry(i, j);
end
end
