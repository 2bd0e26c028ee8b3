function x = erfcinv(y)
%ERFCINV  The inverse of erfc.
x = __cast__(__map__(@(value) inverse_erf(1 - value, value), double(y)), class(as_float(y)));
end
