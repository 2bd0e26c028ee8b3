function tf = is_one_of(x, classes)
%IS_ONE_OF  Whether X is of one of the named classes.
names = cellstr(classes);
tf = false;
for k = 1:numel(names)
    tf = tf || isa(x, names{k});
end
end
