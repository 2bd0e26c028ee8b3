function y = pivot_size(x)
%PIVOT_SIZE  The magnitude by which elimination chooses its pivots.
if __iscomplex__(x)
    y = abs(real(x)) + abs(imag(x));
else
    y = abs(x);
end
end
