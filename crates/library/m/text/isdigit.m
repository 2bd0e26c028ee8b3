function tf = isdigit(text)
%ISDIGIT  Which characters are decimal digits (Octave).
tf = isstrprop(text, 'digit');
end
