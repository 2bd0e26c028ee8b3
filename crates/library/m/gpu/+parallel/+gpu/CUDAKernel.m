classdef CUDAKernel < parallel.gpu.Kernel
    %CUDAKERNEL  A CUDA kernel of your own, which feval calls. It needs --target cuda.
    %   CUDAKERNEL(PTXFILE, CUFILE, NAME) loads the PTX, or compiles CUFILE if there is no PTXFILE. The C parameter
    %   list may stand for CUFILE. NAME may be left out if there is one kernel.
    methods
        function kernel = CUDAKernel(ptx_file, cu_file, name)
            if nargin < 3
                name = '';
            end
            kernel.Language = 'CUDA';
            parameters = cu_file;
            if isfile(cu_file) || ~isfile(ptx_file)
                [kernel.Code, name, parameters] = kernel_declaration(fileread(cu_file), '__global__', name);
                % NVRTC has the maths functions built in, and no system headers.
                kernel.Code = regexprep(kernel.Code, {'#\s*include\s*<[^>]*>', ...
                    ['(extern\s*"C"\s*)?(__global__\s+void\s+', name, '\s*\()']}, {'', 'extern "C" $2'});
            end
            kernel.EntryPoint = name;
            if isfile(ptx_file)
                kernel.Language = 'PTX';
                kernel.Code = fileread(ptx_file);
                kernel.EntryPoint = only_kernel(regexp(kernel.Code, ['(?<=\.entry )\w*', name, '\w*'], 'match'), name);
            end
            kernel = declare(kernel, parameters);
        end
    end
end
