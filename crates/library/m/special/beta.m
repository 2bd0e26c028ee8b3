function y = beta(a, b)
%BETA  The beta function.
y = exp(betaln(a, b));
end
