function w = resampling_kernel(method, x)
%RESAMPLING_KERNEL  The weight of a sample at the distance X. Without X, the distance from which it is zero.
if has_option(method, 'nearest', 'box')
    reach = 0.5;
elseif has_option(method, 'bilinear', 'linear', 'triangle')
    reach = 1;
elseif has_option(method, 'bicubic', 'cubic', 'lanczos2', 'lanczos3')
    reach = 2 + is_option(method, 'lanczos3');
else
    __fault__('MATLAB:images:imresize:unrecognizedMethodString', 'The method of interpolation is not known.');
end
if nargin < 2
    w = reach;
elseif reach == 0.5
    w = double(x >= -0.5 & x < 0.5);
elseif reach == 1
    w = max(1 - abs(x), 0);
elseif has_option(method, 'bicubic', 'cubic')
    x = min(abs(x), 2);
    w = where(x <= 1, (1.5 * x - 2.5) .* x .^ 2 + 1, -0.5 * (x - 1) .* (x - 2) .^ 2);
else
    w = sinc(x) .* sinc(x / reach) .* (abs(x) < reach);
end
end
