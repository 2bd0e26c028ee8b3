function x = chi2inv(p, df)
%CHI2INV  The inverse of chi2cdf.
x = gaminv(p, df / 2, 2);
end
