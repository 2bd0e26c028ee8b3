classdef OpenCLKernel < parallel.gpu.Kernel
    %OPENCLKERNEL  An OpenCL kernel of your own, which feval calls. It needs --target opencl.
    %   OPENCLKERNEL(CLFILE, NAME) compiles the file. NAME may be left out if there is one kernel.
    methods
        function kernel = OpenCLKernel(cl_file, name)
            if nargin < 2
                name = '';
            end
            kernel.Language = 'OpenCL';
            [kernel.Code, kernel.EntryPoint, parameters] = kernel_declaration(fileread(cl_file), 'kernel', name);
            kernel = declare(kernel, parameters);
        end
    end
end
