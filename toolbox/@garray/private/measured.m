function answer = measured(name, g)
%MEASURED  Answers a question about the size.
dims = size(g);
if strcmp(name, 'length')
    answer = max(dims) * all(dims);
else
    answer = feval(name, false(min(dims, 2)));
end
end
