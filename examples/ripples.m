% Raindrops on a pond, computed on the device and drawn as they spread.
%   fauve run ripples.m --live --target opencl
n = 256;
height = gzeros(n);
before = gzeros(n);
inner = 2:n - 1;
for step = 1:3000
    if mod(step, 100) == 1
        drop = randi(n - 8, 1, 2);
        height(drop(1) + (1:6), drop(2) + (1:6)) = 1;
    end
    around = height(inner - 1, inner) + height(inner + 1, inner) + height(inner, inner - 1) + height(inner, inner + 1);
    after = before;
    after(inner, inner) = 0.995 * (around / 2 - before(inner, inner));
    before = height;
    height = after;
    if mod(step, 4) == 0
        gimage(height, [-1 1]);
        axis image off
        title(sprintf('Step %d', step));
        pause(0.04);
    end
end
