function y = ema(x, alpha)
% The exponential moving average of a row of samples. call_ema.c calls it from C.
%   fauve run examples/ema.m '[2 4 8]' 0.5
if alpha < 0 || alpha > 1
    error('ema:alpha', 'alpha must lie between 0 and 1, not %g.', alpha);
end
y = zeros(size(x));
level = 0;
for k = 1:numel(x)
    level = level + alpha * (x(k) - level);  % move toward the sample
    y(k) = level;
end
end
