function [y, n] = shiftdim(x, n)
%SHIFTDIM  Rotates the dimensions left by N, or adds -N leading extents of one. Without N it drops the leading ones.
rank = __rank__(x);
if nargin < 2
    n = __dim__(x) - 1;
end
if n < 0 && nargin == 2
    leading = extents(1, -n);
    sizes = extents(x, rank);
    y = reshape(x, leading{:}, sizes{:});
    return;
end
y = x;
for used = coder.unroll(2:rank)
    for places = coder.unroll(1:used - 1)
        if ndims(x) == used && mod(n, used) == places
            y = permute(x, [places + 1:used, 1:places, used + 1:rank]);
        end
    end
end
end
