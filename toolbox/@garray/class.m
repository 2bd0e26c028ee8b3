function name = class(g)
%CLASS  The class of the elements, after a g: 'gsingle', 'gdouble' and so on.
name = ['g', classUnderlying(g)];
end
