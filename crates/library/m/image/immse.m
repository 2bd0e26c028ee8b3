function e = immse(A, B)
%IMMSE  The mean squared difference of two images.
e = mean(abs_squared(as_float(A(:)) - as_float(B(:))), 1);
end
