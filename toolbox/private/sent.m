function g = sent(name, x)
%SENT  A GPU array of the class that NAME has after its g.
g = garray(feval(name(2:end), full(x)));
end
