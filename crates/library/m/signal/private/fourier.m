function y = fourier(x, is_inverse, is_real_result, varargin)
%FOURIER  The Fourier transform of X, or its inverse, along each of the dimensions that follow.
if __on_device__(x, fourier_work(x, varargin{:}))
    y = by_dimension(@device_fourier, x, is_inverse, is_real_result, varargin{:});
elseif __provided__('services')
    y = __service__('fourier', 'pure', {['complex ', class(x), '(:,1)']}, x, is_inverse, is_real_result, varargin{:});
    y = reshape(y, size(x));
    if is_real_result
        y = real(y);
    end
elseif __provided__('no_heap')
    y = by_dimension(@(y, before, n, after) __lanes__(@lean_fourier, reshape(y, before, n, after), 2), x, ...
        is_inverse, is_real_result, varargin{:});
else
    y = by_dimension(@(y, before, n, after) fourier_columns(reshape(y, before * n, after), n), x, is_inverse, ...
        is_real_result, varargin{:});
end
end

function y = by_dimension(transform, x, is_inverse, is_real_result, varargin)
if is_real_result
    x = made_symmetric(x, varargin{:});
end
y = complex(choose(is_inverse, conj(x), x));
count = 1;
for k = 1:numel(varargin)
    [before, n, after] = around(x, varargin{k});
    count = count * n;
    y = reshape(transform(y, before, n, after), size(x));
end
if ~is_inverse
    % Real data has an exactly symmetric transform, by which the inverse knows it again.
    if isreal(x)
        y = (y + conj(mirrored(y, varargin{:}))) / 2;
    else
        y = y + 0;
    end
elseif is_real_result || has_none(x ~= conj(mirrored(x, varargin{:})))
    y = real(y) / count;
else
    y = conj(y) / count;
end
end

function tf = has_none(flags)
if __provided__('no_heap')
    % A count is a double.
    tf = ~any(flags(:));
else
    tf = nnz(flags) == 0;
end
end

function x = made_symmetric(x, varargin)
% Of each pair of mirror images, the one in the earlier row decides, or else the one in the earlier column.
[m, n] = size(x);
rank = reshape((1:m)' * n + (1:n), size(x));
x = where(rank > mirrored(rank, varargin{:}), conj(mirrored(x, varargin{:})), x);
end

function y = mirrored(x, varargin)
subs = {};
for d = coder.unroll(1:__rank__(x))
    is_transformed = false;
    n = size(x, d);
    for k = 1:numel(varargin)
        is_transformed = is_transformed || varargin{k} == d;
    end
    subs{d} = where(is_transformed & (1:n) > 1, n + 2 - (1:n), 1:n);
end
y = x(subs{:});
end
