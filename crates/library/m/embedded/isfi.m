function tf = isfi(x)
%ISFI  True for fixed-point numbers.
tf = isa(x, 'embedded.fi');
end
