function points = psk_points(M, varargin)
%PSK_POINTS  A column with the point of each symbol on the unit circle, by the arguments of pskmod.
k = (0:M - 1)';
if ~has_option('bin', varargin{:})
    k = gray_decoded(k);
end
points = exp(1i * (2 * pi * k / M + argument(1, 0, parameter(1, 0, varargin{:}))));
end
