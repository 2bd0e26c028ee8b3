function m = mean2(x)
%MEAN2  The mean of all elements, as a double.
m = mean(double(x(:)), 1);
end
