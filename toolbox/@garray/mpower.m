function r = mpower(a, b)
%MPOWER  A ^ B. The power of a matrix is computed on the host.
if isscalar(a) && isscalar(b)
    r = power(a, b);
else
    r = through_host('mpower', a, b);
end
end
