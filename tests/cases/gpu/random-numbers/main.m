% Counter-based numbers are the same on every target, so their digits can be expected.
% The first is the published answer of Threefry-2x32-20 for the digits of pi.
key = bitor(bitshift(uint64(hex2dec('03707344')), 32), uint64(hex2dec('13198a2e')));
counter = bitor(bitshift(uint64(hex2dec('85a308d3')), 32), uint64(hex2dec('243f6a88')));
bits = gather(__binary__('Threefry', gpuArray([key, key]), counter));
fprintf('%08x %08x\n', bitand(bits(1), uint64(2^32 - 1)), bitshift(bits(1), -32));

n = 40000;
near = @(x, wanted) abs(x - wanted) < 0.02;
u = grand(n, 1);
z = grandn(n, 1, 'double');
fprintf('%s %d %d %d\n', class(gather(u)), near(mean(u), 0.5), near(var(u), 1 / 12), all(u > 0 & u < 1));
fprintf('%d %d %d\n', near(mean(z), 0), near(std(z), 1), near(mean(z(2:end) .* z(1:end - 1)), 0));
rng(7);
long = rand(1, 5000, 'gpuArray');
rng(7);
fprintf('%d %.6f\n', isequal(gpuArray.rand(3, 100), reshape(long(1:300), 3, 100)), sum(long));
dice = randi(6, 1, n, 'gpuArray');
fprintf('%d %d %d\n', min(dice), max(dice), near(mean(dice), 3.5));

walks = zeros(1, n);
tries = zeros(1, n);
%acc parallel loop
for p = 1:n
    for t = 1:4
        walks(p) = walks(p) + randn + sum(rand(1, 3)) - 1.5;
    end
    while rand > 0.5
        tries(p) = tries(p) + 1;
    end
end
%acc end
fprintf('%d %d %d %d\n', near(mean(walks) / 2, 0), near(var(walks) / 5, 1), near(mean(tries), 1), sum(tries));
