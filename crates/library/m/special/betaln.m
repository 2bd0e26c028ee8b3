function y = betaln(a, b)
%BETALN  log(beta(A, B)), without overflow.
y = gammaln(a) + gammaln(b) - gammaln(a + b);
end
