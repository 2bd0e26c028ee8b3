function answer = isa(g, name)
%ISA  A GPU array of singles is a 'garray', a 'gsingle', a 'float' and 'numeric'.
answer = strcmp(name, 'garray') || strcmp(name, class(g)) ...
    || any(strcmp(name, {'float', 'integer', 'numeric'})) && isa(fauve_engine('sample', g.node), name);
end
