function y = forward(name, p1, p2)
command = [name '(p1'];
for k = 2:nargin - 1
    command = [command ', p' int2str(k)];
end
y = eval([command ')']);
end
