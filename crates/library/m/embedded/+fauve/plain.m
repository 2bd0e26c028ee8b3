function x = plain(x)
%PLAIN  Fixed-point numbers as doubles. Anything else stays as it is.
if isa(x, 'fauve.Fixed') || isa(x, 'embedded.fi')
    x = double(x);
end
end
