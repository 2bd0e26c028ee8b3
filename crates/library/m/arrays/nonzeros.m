function v = nonzeros(x)
%NONZEROS  A column of the elements that are not zero.
v = x(:);
v = v(find(v));
end
