function g = subsref(g, path)
%SUBSREF  G(I, J, ...) is a GPU array too.
for step = path
    subscripts = subscripts_of(step);
    if ~isempty(subscripts)
        g = garray(fauve_engine('read', g.node, subscripts{:}));
    end
end
end
