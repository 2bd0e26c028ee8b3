function work = fourier_work(x, varargin)
%FOURIER_WORK  The additions for each element of X that device_fourier takes along these dimensions.
work = 0;
if ~__provided__('device')
    return;
end
for k = 1:numel(varargin)
    n = size(x, varargin{k});
    while n > 1
        factor = least_factor(n, 2);
        work = work + 4 * factor;
        n = n / factor;
    end
end
end
