function y = mag2db(x)
%MAG2DB  Magnitudes in decibels.
y = 20 * __unary__('Log10', as_float(x));
end
