function x = cell2mat(c)
%CELL2MAT  Joins the arrays of a cell array into one, as the cells are arranged.
if ~iscell(c)
    __fault__('MATLAB:cell2mat:NotACell', 'The argument must be a cell array.');
end
if isempty(c)
    x = [];
elseif surely(isrow(c))
    x = [c{:}];
elseif surely(iscolumn(c))
    x = vertcat(c{:});
elseif __rank__(c) == 2
    x = page(c);
else
    pages = arrayfun(@(k) page(c(:, :, k)), 1:size(c, 3), 'UniformOutput', false);
    x = cat(3, pages{:});
end
end

function x = page(c)
strips = arrayfun(@(k) [c{k, :}], 1:size(c, 1), 'UniformOutput', false);
x = vertcat(strips{:});
end
