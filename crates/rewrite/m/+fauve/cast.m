function x = cast(x, type)
%CAST  Converts numbers to a class, or to a format such as 'fixed<16,15>'.
if any(type == '<')
    x = fauve.Fixed(x, type);
elseif isa(x, 'fauve.Fixed')
    x = feval(type, double(x));
else
    x = feval(type, x);
end
end
