function x = randi(limits, varargin)
%RANDI  Uniform random whole numbers from 1 to IMAX, or within [IMIN IMAX], in the size and class that zeros would give.
low = 1;
high = double(limits(end));
if numel(limits) > 1
    low = double(limits(1));
end
if numel(limits) > 2 || low ~= floor(low) || high ~= floor(high) || high < low
    __fault__('MATLAB:randi:invalidLimits', 'The limits of randi must be one or two whole numbers, in rising order.');
end
if asks_for_gpu_array(varargin{:})
    options = host_options(varargin{:});
    like = zeros(options{:});
    fractions = counted_random(false, double(like));
else
    like = zeros(varargin{:});
    fractions = random_array(false, size(like));
end
x = __cast__(low + floor((high - low + 1) * fractions), class(like));
end
