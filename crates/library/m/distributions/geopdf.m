function y = geopdf(k, p)
%GEOPDF  The probability of K failures before the first success, which has probability P.
y = nbinpdf(k, 1, p);
end
