function x = idwt(approximation, detail, varargin)
%IDWT  The inverse of dwt; either part may be empty. A length may follow the wavelet.
[low, high, rest] = wavelet_pair('r', varargin{:});
a = argument(1, 0 * detail, approximation);
d = argument(1, 0 * approximation, detail);
x = oriented_like(a, synthesised(a(:), low, 1, parameter(1, [], rest{:})) + ...
    synthesised(d(:), high, 1, parameter(1, [], rest{:})));
end
