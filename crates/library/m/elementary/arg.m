function y = arg(z)
%ARG  The same as angle (Octave).
y = angle(z);
end
