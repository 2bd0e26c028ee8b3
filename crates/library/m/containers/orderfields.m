function [t, order] = orderfields(s, wanted)
%ORDERFIELDS  S with its fields in alphabetical order, or in that of a struct, a cell of names or a permutation.
names = fieldnames(s);
if nargin < 2
    [~, order] = sort(names);
elseif isstruct(wanted)
    [~, order] = ismember(fieldnames(wanted), names);
elseif isnumeric(wanted)
    order = wanted(:);
else
    [~, order] = ismember(wanted(:), names);
end
if ~isequal(sort(order), (1:numel(names))')
    __fault__('MATLAB:orderfields:FieldNamesMismatch', 'The order must name each field once.');
end
values = reshape(struct2cell(s), numel(names), numel(s));
t = reshape(cell2struct(values(order, :), names(order), 1), size(s));
end
