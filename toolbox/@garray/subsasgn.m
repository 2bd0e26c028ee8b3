function g = subsasgn(g, path, value)
%SUBSASGN  G(I, J, ...) = VALUE changes no other variable, and copies G only if another one shares it.
subscripts = subscripts_of(path);
nodes = operands({g, value});
g = garray(fauve_engine('assign', nodes{:}, subscripts{:}));
end
