function [level, effectiveness] = otsuthresh(counts)
%OTSUTHRESH  The level from 0 to 1 that best splits a histogram, and the share of the variance that it explains.
p = double(counts(:)) / sum(counts(:), 1);
levels = (0:numel(p) - 1)';
below = cumsum(p, 1);
moments = cumsum(p .* levels, 1);
between = (moments(end) * below - moments) .^ 2 ./ (below .* (1 - below));
between = where(below > 0 & below < 1 - 1e-12, between, 0);
best = max([between; 0]);
level = choose(best > 0, mean(levels(between == best, 1), 1) / levels(end), 0);
effectiveness = choose(best > 0, best / (sum(p .* levels .^ 2, 1) - moments(end) ^ 2), 0);
end
