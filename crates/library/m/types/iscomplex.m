function tf = iscomplex(x)
%ISCOMPLEX  Whether X holds complex numbers (Octave).
tf = isnumeric(x) && ~isreal(x);
end
