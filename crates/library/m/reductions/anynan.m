function tf = anynan(x)
%ANYNAN  Whether some element is NaN.
tf = any(isnan(x(:)), 1);
end
