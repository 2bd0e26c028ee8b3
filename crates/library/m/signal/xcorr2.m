function C = xcorr2(A, B)
%XCORR2  The cross-correlation of two matrices, or the autocorrelation of one.
if nargin < 2
    B = A;
end
C = conv2(A, conj(rot90(B, 2)));
end
