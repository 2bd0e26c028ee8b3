function s = cell2struct(c, names, dim)
%CELL2STRUCT  A struct array from a matrix of cells, whose dimension DIM (by default 1) runs over the fields NAMES.
%#preallocated
names = cellstr(names);
if nargin > 2 && dim == 2
    c = c.';
end
if size(c, 1) ~= numel(names)
    __fault__('MATLAB:cell2struct:NumFieldsMismatch', 'There must be one name for each field.');
end
s = struct();
if surely(iscolumn(c))
    for f = 1:numel(names)
        s.(names{f}) = c{f};
    end
    return;
end
for f = 1:numel(names)
    s.(names{f}) = [];
end
s = repmat(s, size(c, 2), 1);
for k = 1:numel(s)
    for f = 1:numel(names)
        s(k).(names{f}) = c{f, k};
    end
end
end
