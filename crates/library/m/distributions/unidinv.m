function k = unidinv(y, n)
%UNIDINV  The least K for which unidcdf is at least Y.
k = ceil(unifinv(y, 0, n));
end
