function [vx, vy] = voronoi(x, y, ~)
%VORONOI  A column with the ends of each edge of the Voronoi diagram of (X, Y); those to infinity are cut short.
%   Without results it draws them.
P = [x(:), y(:)];
T = delaunay(P);
centres = circumcentres(P, T);
edges = [T(:, [1, 2]); T(:, [2, 3]); T(:, [3, 1])];
[is_shared, twin] = ismember(fliplr(edges), edges, 'rows');
from = repmat(centres, 3, 1);
outward = (P(edges(:, 2), :) - P(edges(:, 1), :)) * [0, -1; 1, 0];
to = from + outward ./ root(sumsq(outward, 2)) * norm(range([P; centres], 1));
to(is_shared, :) = from(twin(is_shared), :);
kept = twin < (1:numel(twin))';
[across, vy] = deal([from(kept, 1), to(kept, 1)].', [from(kept, 2), to(kept, 2)].');
if nargout == 0
    plot(P(:, 1), P(:, 2), 'b.', across, vy, 'b-');
    axis(reshape([min(P, [], 1); max(P, [], 1)] + [-0.1; 0.1] .* range(P, 1), 1, []));
else
    vx = across;
end
end
