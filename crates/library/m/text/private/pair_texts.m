function result = pair_texts(f, a, b)
%PAIR_TEXTS  A cell of F(A{i}, B{j}) for two cells of text, with implicit expansion.
%#preallocated
[i, j] = expanded_positions(a, b);
result = __full__({''}, size(i));
for k = 1:numel(i)
    result{k} = f(checked_text(a{i(k)}), checked_text(b{j(k)}));
end
end
