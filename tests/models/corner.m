function y = corner(x, above, right)
y = mod(x + 2 * above + 3 * right, 1009);
end
