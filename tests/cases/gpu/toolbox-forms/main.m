% The rest of MathWorks' names, new and old. Each line is true on every target.
g = gpuArray(single(1:4));
made = {zeros(2, 'like', g), eye(2, 'like', g), cast(1:3, 'like', g), rand(2, 'like', g), randi(9, 2, 'like', g), ...
    gpuArray.NaN(2, 'single'), parallel.gpu.GPUArray.randn(2, 'single')};
for k = 1:numel(made)
    fprintf('%d%d ', isgpuarray(made{k}) == isgpuarray(g), isUnderlyingType(made{k}, 'single'));
end
fprintf('%d %d\n', isgpuarray(ones(2, 'like', gather(g))), isa(g, 'parallel.gpu.GPUArray') == isgpuarray(g));
fprintf('%d %d %g\n', isaUnderlying(g, 'float'), isUnderlyingType(g, 'float'), sum(gpuArray.logspace(0, 2, 3)));
try
    mustBeUnderlyingType(g, {'double', 'single'});
    mustBeUnderlyingType(g, 'double');
catch failure
    disp(failure.message);
end

gpurng(3);
first = randperm(9, 'gpuArray');
parallel.gpu.rng(3, 'Philox');
again = gpuArray.randperm(9);
parallel.gpu.RandStream.setGlobalStream(parallel.gpu.RandStream('Threefry', 'Seed', 3));
fprintf('%d %d\n', isequal(first, again, randperm(9)), isequal(sort(gather(first)), 1:9));

device = parallel.gpu.GPUDevice.current();
fprintf('%d %d %d %d\n', parallel.gpu.GPUDevice.isAvailable, ischar(device.ComputeCapability), ...
    device.FreeMemory <= device.TotalMemory, nnz(device.MaxThreadBlockSize >= 1));

A = gpuArray(cat(3, [1 2; 3 4], [2 0; 0 4]));
B = reshape([1 0 0 1 1 1], 2, 1, 1, 3);
[least, at] = pagefun(@min, A);
results = {pagefun(@mtimes, A, B), pagefun(@mldivide, A, B), pagefun(@transpose, A), pagefun(@fliplr, A), least, at};
for k = 1:numel(results)
    fprintf('%s:%s\n', mat2str(size(results{k})), sprintf(' %g', round(100 * results{k}) / 100 + 0));
end
