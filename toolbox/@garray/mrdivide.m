function r = mrdivide(a, b)
%MRDIVIDE  A / B. A system of equations is solved on the host.
if isscalar(b)
    r = elementwise('rdivide', a, b);
else
    r = through_host('mrdivide', a, b);
end
end
