function p = randperm(n, varargin)
%RANDPERM  The numbers 1 to N in a random order. RANDPERM(N, K) gives K of them. A last 'gpuArray' gives a GPU array.
if names_gpu_class(varargin{:})
    p = gpuArray(randperm(n, varargin{1:end - 1}));
elseif nargin == 1
    [~, p] = sort(rand(1, n));
else
    p = first_of_shuffle(n, varargin{:});
end
end

function p = first_of_shuffle(n, k)
if k > n
    __fault__('MATLAB:randperm:inputKTooLarge', 'Cannot choose {} of {} numbers.', k, n);
end
p = 1:double(n);
for position = 1:k
    other = position + floor((double(n) - position + 1) * rand);
    p([position other]) = p([other position]);
end
p = p(1:k);
end
