function celldisp(c, name)
%CELLDISP  Shows the contents of each cell, under NAME or else as ans.
if nargin < 2
    name = 'ans';
end
for k = 1:numel(c)
    [row, column] = ind2sub(size(c), k);
    fprintf('\n%s{%s} =\n\n', name, choose(isvector(c), sprintf('%d', k), sprintf('%d,%d', row, column)));
    disp(c{k});
end
end
