function column = joined_column(column)
%JOINED_COLUMN  A column of cells as one array, if each holds a number, a truth value or a string.
[numbers, texts] = deal(zeros(numel(column), 1), __full__({''}, numel(column), 1));
counts = [0, 0, 0];
for k = 1:numel(column)
    item = column{k};
    if isa(item, 'string') && isscalar(item)
        [texts{k}, counts(1)] = deal(char(item), counts(1) + 1);
    elseif (isa(item, 'double') || islogical(item)) && isscalar(item) && isreal(item)
        [numbers(k), counts(2 + islogical(item))] = deal(real(double(item(1))), counts(2 + islogical(item)) + 1);
    end
end
if counts(2) == numel(column)
    column = numbers;
elseif counts(3) == numel(column)
    column = numbers ~= 0;
elseif counts(1) == numel(column)
    column = __strings__(texts);
end
end
