function y = chi2pdf(x, df)
%CHI2PDF  The chi-square density with DF degrees of freedom.
y = gampdf(x, df / 2, 2);
end
