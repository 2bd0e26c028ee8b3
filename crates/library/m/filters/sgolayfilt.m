function y = sgolayfilt(x, degree, count, varargin)
%SGOLAYFILT  Smooths by polynomials of a DEGREE fitted to COUNT samples. Takes weights, and then DIM.
B = sgolay(degree, count, argument(1, [], varargin{:}));
half = (count - 1) / 2;
smoothed = @(v) [B(1:half, :) * v(1:count, 1); conv2(v, flipud(B(half + 1, :).'), 'valid'); ...
    B(half + 2:end, :) * v(end - count + 1:end, 1)];
y = __lanes__(smoothed, as_float(x), argument(2, __dim__(x), varargin{:}));
end
