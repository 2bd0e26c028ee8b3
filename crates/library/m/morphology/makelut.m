function table = makelut(f, n, varargin)
%MAKELUT  The result of F for each N-by-N pattern of pixels, where N is 2 or 3, in the order that applylut wants.
f = fcnchk(f);
table = collect(@(code) double(f(reshape(bitget(code - 1, n ^ 2:-1:1), n, n), varargin{:})), 2 ^ (n ^ 2));
end
