function [peak, ratio] = psnr(A, reference, top)
%PSNR  The peak and the plain signal-to-noise ratio, in decibels. TOP is by default the range of the class.
if nargin < 3
    top = diff(getrangefromclass(A));
end
peak = pow2db(top ^ 2 / immse(A, reference));
ratio = pow2db(meansq(as_float(reference(:)), 1) / immse(A, reference));
end
