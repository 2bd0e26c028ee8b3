function c = struct2cell(s)
%STRUCT2CELL  The values of the fields, in a column for each element of S.
%#preallocated
names = fieldnames(s);
c = cell(numel(names), numel(s));
for k = 1:numel(s)
    for f = 1:numel(names)
        c{f, k} = s(k).(names{f});
    end
end
if ~surely(iscolumn(s))
    c = reshape(c, [numel(names), size(s)]);
end
end
