function x = random_array(is_normal, varargin)
%RANDOM_ARRAY  Uniform or normal random numbers, from the size and class arguments that zeros takes.
if asks_for_gpu_array(varargin{:})
    options = host_options(varargin{:});
    x = counted_random(is_normal, zeros(options{:}));
    return;
end
like = zeros(varargin{:});
if ~surely(numel(like) == 1)
    x = reshape(__service__('random_column', 'write', {'double(:,1)'}, numel(like), is_normal), size(like));
elseif is_normal
    x = __service__('randn', 'write', {'double'});
else
    x = __service__('rand', 'write', {'double'});
end
x = __cast__(x, class(like));
end
