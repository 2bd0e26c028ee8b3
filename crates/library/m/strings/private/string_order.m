function order = string_order(a, b)
%STRING_ORDER  compare_text of each pair of strings, with implicit expansion.
%#preallocated
if ~is_text(a) || ~is_text(b)
    __fault__('MATLAB:string:ComparisonNotDefined', 'A string can be compared only with text.');
end
a = checked_texts(text_cells(a));
b = checked_texts(text_cells(b));
[i, j] = expanded_positions(a, b);
order = zeros(size(i));
for k = 1:numel(i)
    order(k) = compare_text(a{i(k)}, b{j(k)});
end
end
