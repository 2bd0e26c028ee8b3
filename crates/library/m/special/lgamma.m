function y = lgamma(x)
%LGAMMA  The same as gammaln (Octave).
y = gammaln(x);
end
