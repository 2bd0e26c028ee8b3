function y = db(x, kind)
%DB  Voltages, or with 'power' powers, in decibels.
y = mag2db(abs(x)) / (1 + (nargin > 1 && is_option(kind, 'power')));
end
