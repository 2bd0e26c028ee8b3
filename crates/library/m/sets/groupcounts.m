function [counts, values, percent] = groupcounts(x)
%GROUPCOUNTS  How often each distinct element of a column occurs, those elements, and their shares in percent.
%#preallocated
%#keeps-strings
[values, ~, group] = unique(x(:));
if isfloat(x)
    % Every NaN goes in one last group.
    group = min(group, nnz(~isnan(values)) + 1);
    values = values(1:max([group; 0]), 1);
end
counts = bin_counts(group, numel(values));
percent = 100 * counts / numel(x);
end
