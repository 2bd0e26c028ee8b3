function p = qfunc(x)
%QFUNC  The upper tail of the standard normal distribution.
p = normcdf(x, 'upper');
end
