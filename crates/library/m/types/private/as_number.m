function x = as_number(x)
%AS_NUMBER  X, with characters and truth values as doubles.
if ~isa(x, 'numeric')
    x = double(x);
end
end
