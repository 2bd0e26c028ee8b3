function y = flipdim(x, dim)
%FLIPDIM  The old name of flip.
y = flip(x, dim);
end
