function y = convolved(a, b, shape)
%CONVOLVED  The 'full', 'same' or 'valid' convolution of arrays of up to three dimensions.
%   'leading' is the start of the full one, as large as A.
rank = min(max(__rank__(a), __rank__(b)), 3);
sizes = {1, 1, 1};
skipped = {0, 0, 0};
for d = coder.unroll(1:rank)
    m = size(a, d);
    n = size(b, d);
    switch shape
        case 'full'
            sizes{d} = max(m + n - 1, max(m, n));
        case 'same'
            sizes{d} = m;
            skipped{d} = floor(n / 2);
        case 'valid'
            sizes{d} = max(m - max(n - 1, 0), 0);
            skipped{d} = n - 1;
        case 'leading'
            sizes{d} = m;
        otherwise
            __fault__('MATLAB:conv2:unknownShapeParameter', 'The shape must be ''full'', ''same'' or ''valid''.');
    end
end
name = class(zero_of(as_float(a), as_float(b)));
a = __cast__(a, name);
b = __cast__(b, name);
if __on_device__(a, 2 * numel(b))
    y = reshape(device_convolved(a, b, sizes, skipped), [], 1);
elseif __iscomplex__(a) || __iscomplex__(b) || ~(is_served('services', a) || is_served('services', b))
    y = accumulate(zeros(sizes{1:rank}, name), a, b, skipped{:});
else
    y = __service__(['convolve_', name], 'pure', {[name, '(:,1)']}, a, b, sizes{:}, skipped{:});
end
y = reshape(y, sizes{1:rank});
end

function y = accumulate(y, a, b, top, left, front)
%#unchecked
coder.inline('never');
% Each column of the result gathers shifted columns of A, so the inner loop is contiguous.
for page = 1:size(y, 3)
    for r = max(1, page + front + 1 - size(a, 3)):min(size(b, 3), page + front)
        for j = 1:size(y, 2)
            for q = max(1, j + left + 1 - size(a, 2)):min(size(b, 2), j + left)
                for p = 1:size(b, 1)
                    weight = b(p, q, r);
                    shift = top + 1 - p;
                    for i = max(1, 1 - shift):min(size(y, 1), size(a, 1) - shift)
                        y(i, j, page) = y(i, j, page) + weight * a(i + shift, j + left + 1 - q, page + front + 1 - r);
                    end
                end
            end
        end
    end
end
end
