function y = halve(x)
y = x / 2;
end
