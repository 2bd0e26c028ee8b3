classdef GPUArray
    %GPUARRAY  The older name of gpuArray, as in parallel.gpu.GPUArray.zeros(3).
    methods (Static)
        function y = zeros(varargin)
            y = gpuArray.zeros(varargin{:});
        end

        function y = ones(varargin)
            y = gpuArray.ones(varargin{:});
        end

        function y = eye(varargin)
            y = gpuArray.eye(varargin{:});
        end

        function y = true(varargin)
            y = gpuArray.true(varargin{:});
        end

        function y = false(varargin)
            y = gpuArray.false(varargin{:});
        end

        function y = inf(varargin)
            y = gpuArray.inf(varargin{:});
        end

        function y = Inf(varargin)
            y = gpuArray.Inf(varargin{:});
        end

        function y = nan(varargin)
            y = gpuArray.nan(varargin{:});
        end

        function y = NaN(varargin)
            y = gpuArray.NaN(varargin{:});
        end

        function y = rand(varargin)
            y = gpuArray.rand(varargin{:});
        end

        function y = randn(varargin)
            y = gpuArray.randn(varargin{:});
        end

        function y = randi(varargin)
            y = gpuArray.randi(varargin{:});
        end

        function y = colon(varargin)
            y = gpuArray.colon(varargin{:});
        end

        function y = linspace(varargin)
            y = gpuArray.linspace(varargin{:});
        end

        function y = logspace(varargin)
            y = gpuArray.logspace(varargin{:});
        end
    end
end
