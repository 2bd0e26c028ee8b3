function y = take(x, index, dim)
%TAKE  X(:, ..., INDEX, ..., :), with INDEX in position DIM.
subs = {};
for k = coder.unroll(1:rank_with(x, dim))
    if surely(k ~= dim)
        subs{k} = ':';
    else
        subs{k} = choose(k == dim, reshape(index, 1, []), 1:size(x, k));
    end
end
y = x(subs{:});
end
