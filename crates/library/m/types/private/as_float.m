function x = as_float(x)
%AS_FLOAT  X, as double unless it is single.
if ~isa(x, 'float')
    x = double(x);
end
end
