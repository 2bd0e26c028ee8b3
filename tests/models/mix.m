function y = mix(x, previous)
y = mod(x + 3 * previous, 1009);
end
