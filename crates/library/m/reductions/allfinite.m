function tf = allfinite(x)
%ALLFINITE  Whether every element is finite.
tf = all(isfinite(x(:)), 1);
end
