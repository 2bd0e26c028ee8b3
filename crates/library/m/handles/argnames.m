function names = argnames(f)
%ARGNAMES  The names of the inputs of a function made by inline, as a cell column.
names = regexp(strtok(func2str(f), ')'), '\w+', 'match')';
end
