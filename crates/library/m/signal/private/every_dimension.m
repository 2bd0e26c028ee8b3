function dims = every_dimension(x)
%EVERY_DIMENSION  A cell of the numbers of the dimensions that X may have.
dims = {};
for d = coder.unroll(1:__rank__(x))
    dims{d} = d;
end
end
