function result = interp1q(x, v, q)
%INTERP1Q  Linear interp1.
result = interp1(x, v, q);
end
