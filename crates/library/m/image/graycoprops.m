function stats = graycoprops(counts, varargin)
%GRAYCOPROPS  The 'Contrast', 'Correlation', 'Energy' and 'Homogeneity' of each page of graycomatrix, or those named.
total = @(X) reshape(sum(X, [1, 2]), 1, []);
p = counts ./ sum(counts, [1, 2]);
[i, j] = deal((1:size(p, 1))', 1:size(p, 2));
[di, dj] = deal(i - sum(i .* p, [1, 2]), j - sum(j .* p, [1, 2]));
every = struct('Contrast', total((i - j) .^ 2 .* p), ...
    'Correlation', total(di .* dj .* p) ./ root(total(di .^ 2 .* p) .* total(dj .^ 2 .* p)), ...
    'Energy', total(p .^ 2), 'Homogeneity', total(p ./ (1 + abs(i - j))));
names = fieldnames(every);
stats = struct();
for k = coder.unroll(1:4)
    if nargin == 1 || is_requested('all', varargin{:}) || is_requested(names{k}, varargin{:})
        stats.(names{k}) = every.(names{k});
    end
end
end
