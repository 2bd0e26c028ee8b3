function s = std2(x)
%STD2  The standard deviation of all elements, as a double.
s = std(double(x(:)), 0, 1);
end
