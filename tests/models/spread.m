function y = spread(x)
y = [x, -x];
end
