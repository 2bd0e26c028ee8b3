function x = erfinv(y)
%ERFINV  The inverse of erf.
x = __cast__(__map__(@(value) sign(value) * inverse_erf(abs(value), 1 - abs(value)), double(y)), class(as_float(y)));
end
