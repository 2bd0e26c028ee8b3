function y = cosint(x)
%COSINT  The cosine integral of positive X.
if any(x(:) < 0)
    __fault__('fauve:cosint:domain', 'Negative arguments are not supported.');
end
y = -real(expint(1i * x));
end
