% The ways to make a GPU array, and to ask about the device.
made = {gzeros(2, 3), gones(2, 'double'), geye(3), gzeros(2, 'gdouble'), glogical([1 0 2]), gint8([200 -3]), ...
    gint16(1:3), gint32(1:3), gint64(1:3), guint8([-1 300]), guint16(1:3), guint32(1:3), guint64(1:3), ...
    gpuArray.ones(2, 2, 'int32'), gpuArray.eye(2), gpuArray.linspace(0, 1, 3), gpuArray.colon(1, 4), ...
    true(2, 'gpuArray'), parallel.gpu.GPUArray.zeros(1, 2, 'single'), ones(2, 'like', gsingle(1:2))};
for k = 1:numel(made)
    x = gather(made{k});
    fprintf('%s %dx%d %g\n', class(x), size(x), sum(double(x(:))));
end

host = magic(4);
A = gpuArray(host);
A(1) = 20;
[b, c] = gather(A * 2, 'text');
fprintf('%d %d %s %s %s\n', host(1), b(1), c, underlyingType(A), classUnderlying(gsingle(A)));
fprintf('%d %d %d\n', isgpuarray(host), isgpuarray(b), existsOnGPU(A));
fprintf('%.4f %.4f\n', max(svd(A)), sum(A \ (1:4)'));
s.field = A + 1;
fprintf('%d\n', sum(arrayfun(@(x, y) x * y, s.field(:, 1), gpuArray(1:3)), 'all'));

gactivate;
device = gpuDevice;
gselect(device.Index);
geval(A, b);
gsync;
wait(device);
reset(device);
about = ginfo;
fprintf('%d %d %d %d\n', gpuDeviceCount >= 1, canUseGPU, strcmp(about.Name, device.Name), gputimeit(@() gforce(A .^ 2)) >= 0);
try
    gselect(99);
catch failure
    disp(failure.identifier);
end
try
    gpuArray({1});
catch failure
    disp(failure.identifier);
end

% A gfor that cannot be one kernel runs in order.
F = gzeros(4, 4, 'double');
gfor k = 1:4
    F(:, k) = abs(fft(A(:, k)));
gend
fprintf('%.4f\n', sum(F(:)));
