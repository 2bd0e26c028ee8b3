function Y = blkdiag(varargin)
%BLKDIAG  A matrix with the arguments along its diagonal and zeros elsewhere.
%#preallocated
m = 0;
n = 0;
for k = 1:nargin
    m = m + size(varargin{k}, 1);
    n = n + size(varargin{k}, 2);
end
Y = __full__(zero_of(varargin{:}), m, n);
m = 0;
n = 0;
for k = 1:nargin
    [p, q] = size(varargin{k});
    Y(m + 1:m + p, n + 1:n + q) = varargin{k};
    m = m + p;
    n = n + q;
end
end
