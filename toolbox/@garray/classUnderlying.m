function name = classUnderlying(g)
%CLASSUNDERLYING  The class of the elements of a GPU array.
name = class(fauve_engine('sample', g.node));
end
