function disp(S)
%DISP  Lists the entries of a sparse matrix.
[i, j, v] = sparse_entries(S);
lines = strsplit(disp(v), newline);
% A common scale factor comes first, on a line of its own.
first = numel(lines) - numel(v);
for k = 1:first - 1
    fprintf('%s\n', lines{k});
end
for k = 1:numel(v)
    place = sprintf('%*s', 4 + numel(sprintf('%d', max(i))), sprintf('(%d', i(k)));
    fprintf('%s,%-*s   %s\n', place, 1 + numel(sprintf('%d', max(j))), sprintf('%d)', j(k)), lines{first + k - 1});
end
if isempty(v)
    fprintf('   All zero sparse: %d%s%d\n', size(S, 1), char(215), size(S, 2));
end
end
