% Typical inputs for gridIterate.
obstacle = zeros(32, 64, 16, 'int8');
obstacle(12:14, 10:40, 1:12) = 1;
obstacle(4, 5, 4) = -1;
v = 0.5 + 0.4 * reshape(sin(1:32 * 64 * 16), 32, 64, 16);
v = gridIterate(obstacle, v);
