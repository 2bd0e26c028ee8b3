function y = pow2db(x)
%POW2DB  Powers in decibels.
y = mag2db(x) / 2;
end
