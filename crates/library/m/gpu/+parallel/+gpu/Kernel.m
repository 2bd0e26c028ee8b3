classdef Kernel
    %KERNEL  What CUDAKernel and OpenCLKernel share. GridSize work-groups of ThreadBlockSize run it.
    %   [Y, ...] = FEVAL(KERNEL, X, ...) gives the arrays for its pointers that are not const, as it leaves them.
    properties
        ThreadBlockSize = [1, 1, 1];
        GridSize = [1, 1, 1];
        SharedMemorySize = 0;
        MaxThreadsPerBlock = 0;
        EntryPoint = '';
        NumRHSArguments = 0;
        MaxNumLHSArguments = 0;
    end

    properties (Access = protected)
        Language = '';
        Code = '';
        Classes = {};
        IsArray = false(1, 0);
        IsComplex = false(1, 0);
        IsOutput = false(1, 0);
    end

    methods
        function varargout = feval(kernel, varargin)
            if ~__provided__('device')
                __fault__('fauve:kernel:noDevice', 'A kernel of your own needs --target cuda or --target opencl.');
            elseif numel(varargin) ~= kernel.NumRHSArguments || nargout > kernel.MaxNumLHSArguments
                __fault__('parallel:gpu:kernel:NumArguments', 'The kernel takes {} inputs, and gives up to {} outputs.', ...
                    kernel.NumRHSArguments, kernel.MaxNumLHSArguments);
            end
            for k = coder.unroll(1:numel(varargin))
                check_argument(kernel, k, varargin{k});
            end
            __service__('device_begin_call', 'write', {});
            for k = coder.unroll(1:numel(varargin))
                if kernel.IsArray(k)
                    varargin{k} = __device__('pass', varargin{k}, kernel.IsOutput(k));
                else
                    __service__('device_pass_scalar', 'write', {}, varargin{k}(1), kernel.Classes{k});
                end
            end
            __service__('device_call', 'write', {}, kernel.Language, kernel.Code, kernel.EntryPoint, ...
                kernel.GridSize, kernel.ThreadBlockSize, kernel.SharedMemorySize);
            outputs = find(kernel.IsOutput);
            for k = coder.unroll(1:numel(varargin))
                varargin{k} = __device__('result', varargin{k}, k);
            end
            varargout = {};
            for k = coder.unroll(1:max(nargout, 1))
                if nargout > 0 || ~isempty(outputs)
                    varargout{k} = varargin{outputs(k)};
                end
            end
        end
    end

    methods (Access = protected)
        function kernel = declare(kernel, parameters)
            declarations = regexp(parameters, '[^,]*\w[^,]*', 'match');
            for k = 1:numel(declarations)
                [name, is_complex] = parameter_class(declarations{k});
                kernel.Classes{k} = name;
                kernel.IsComplex(k) = is_complex;
                kernel.IsArray(k) = any(declarations{k} == '*' | declarations{k} == '[');
                kernel.IsOutput(k) = kernel.IsArray(k) && isempty(regexp(declarations{k}, '^[^*]*const', 'once'));
            end
            kernel.NumRHSArguments = numel(declarations);
            kernel.MaxNumLHSArguments = nnz(kernel.IsOutput);
            [~, figures] = device_facts();
            kernel.MaxThreadsPerBlock = figures(6);
        end

        function check_argument(kernel, k, x)
            if kernel.IsArray(k) && (~strcmp(class(x), kernel.Classes{k}) || __iscomplex__(x) ~= kernel.IsComplex(k))
                error('fauve:kernel:argumentClass', 'Argument %d of the kernel must be a %s %s array. Convert it first.', ...
                    k, choose(kernel.IsComplex(k), 'complex', 'real'), kernel.Classes{k});
            elseif ~kernel.IsArray(k) && (~isscalar(x) || ~isreal(x) || kernel.IsComplex(k))
                __fault__('fauve:kernel:argumentClass', 'Argument {} of the kernel must be a real scalar.', k);
            end
        end
    end
end
