function y = apply(x)
global method
y = feval(method, x);
end
