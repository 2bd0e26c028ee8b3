function y = root(x)
%ROOT  The square root of a real X that is known not to be negative.
y = __unary__('Sqrt', x);
end
