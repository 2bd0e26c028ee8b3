function heat(n, steps)
% Heat spreads from the top edge of an n-by-n plate. On a GPU target, the plate stays on the device.
%   fauve run examples/heat.m 1024 500
%   fauve run examples/heat.m 1024 500 --target opencl --profile heat.json
u = zeros(n, 'single');
u(1, :) = 100;
next = u;
start = tic;
for step = 1:steps
    %acc parallel loop
    for j = 2:n-1
        %acc loop
        for i = 2:n-1
            next(i, j) = (u(i-1, j) + u(i+1, j) + u(i, j-1) + u(i, j+1)) / 4;
        end
    end
    %acc end
    [u, next] = deal(next, u);
end
fprintf('after %d steps the mean temperature is %.3f (%.3f s)\n', steps, mean(u(:)), toc(start));
end
