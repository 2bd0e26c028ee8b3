function [before, n, after] = around(x, dim)
%AROUND  The extents of X seen as a three-dimensional array with DIM in the middle.
before = 1;
after = 1;
n = size(x, dim);
for k = coder.unroll(1:__rank__(x))
    if k < dim
        before = before * size(x, k);
    elseif k > dim
        after = after * size(x, k);
    end
end
end
