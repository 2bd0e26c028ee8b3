function names = numbered_names(stem, count)
%NUMBERED_NAMES  A row of COUNT names of columns, made of STEM or else Var, and a number.
names = __full__({''}, 1, count);
for k = 1:count
    names{k} = sprintf('%s%d', choose(isempty(stem), 'Var', stem), k);
end
end
