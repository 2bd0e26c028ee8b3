kernel = parallel.gpu.CUDAKernel('blend.ptx', 'blend.cu', 'blend');
kernel.ThreadBlockSize = 32;
kernel.GridSize = [4 1];
x = gsingle(1:100);
[y, count] = feval(kernel, x, x, 0.5, int32(0), 100);
fprintf('%s %g %g %d\n', class(gather(y)), sum(y), sum(x), count);
try
    feval(kernel, 1:100, x, 0.5, int32(0), 100);
catch failure
    disp(failure.message);
end

doubling = parallel.gpu.CUDAKernel('double.ptx', 'double *y');
doubling.ThreadBlockSize = 3;
fprintf('%g\n', sum(feval(doubling, [1 2 3])));
