function tf = same_size(a, b)
%SAME_SIZE  Whether two arrays have the same extents.
tf = true;
for k = coder.unroll(1:max(__rank__(a), __rank__(b)))
    tf = tf && size(a, k) == size(b, k);
end
end
