function x = without_nan(x, value)
%WITHOUT_NAN  X with VALUE in place of each NaN.
if isfloat(x)
    x = where(isnan(x), __cast__(value, class(x)), x);
end
end
