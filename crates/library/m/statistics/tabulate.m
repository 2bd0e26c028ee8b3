function table = tabulate(x)
%TABULATE  A row for each value in a vector of numbers: the value, its count and its share in percent.
%   Positive whole numbers get a row each from 1 on.
x = kept_values(double(x(:)), 'omitnan');
if all(x >= 1 & x == fix(x))
    values = (1:max([x; 0]))';
    counts = bin_counts(x, numel(values));
else
    [counts, values] = groupcounts(x);
end
rows = [values, counts, 100 * counts / numel(x)];
if nargout > 0
    table = rows;
else
    fprintf('  Value    Count   Percent\n');
    fprintf('  %5g    %5d    %6.2f%%\n', rows.');
end
end
