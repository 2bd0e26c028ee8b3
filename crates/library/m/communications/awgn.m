function y = awgn(x, ratio, varargin)
%AWGN  Adds white normal noise, for a signal-to-noise RATIO in decibels. The signal's power is 0 dBW, a given level, or
%   'measured'. With 'linear' both are plain numbers.
is_linear = has_option('linear', varargin{:});
power = parameter(1, is_linear, varargin{:});
if has_option('measured', varargin{:})
    power = meansq(x(:), 1);
elseif ~is_linear
    power = db2pow(double(power));
end
noise = randn(size(x));
if ~isreal(x)
    noise = complex(noise, randn(size(x))) / sqrt(2);
end
y = x + realsqrt(power / choose(is_linear, ratio, db2pow(ratio))) * noise;
end
