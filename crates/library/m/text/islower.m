function tf = islower(text)
%ISLOWER  Which characters are small letters (Octave).
tf = isstrprop(text, 'lower');
end
