function [index, names, levels] = grp2idx(group)
%GRP2IDX  A column with the number of each element's group, the groups' names, and their values. Numbers are taken in
%   ascending order, and texts in their order of appearance.
if isnumeric(group) || islogical(group)
    [index, levels] = findgroups(group(:));
    if nargout > 1
        names = arrayfun(@(level) sprintf('%g', level), levels, 'UniformOutput', false);
    end
else
    texts = cellstr(group);
    [levels, ~, index] = unique(texts(:), 'stable');
    names = levels;
end
end
