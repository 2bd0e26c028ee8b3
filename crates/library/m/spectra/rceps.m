function y = rceps(x)
%RCEPS  The real cepstrum of a vector or each column.
y = real(ifft(reallog(abs(fft(x)))));
end
