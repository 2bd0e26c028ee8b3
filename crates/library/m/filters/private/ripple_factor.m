function e = ripple_factor(decibels)
%RIPPLE_FACTOR  The E for which a gain of 1 / sqrt(1 + E ^ 2) is so many DECIBELS down.
e = root(expm1(decibels * log(10) / 10));
end
