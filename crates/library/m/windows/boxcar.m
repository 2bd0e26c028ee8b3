function w = boxcar(n)
%BOXCAR  The old name of rectwin.
w = rectwin(n);
end
