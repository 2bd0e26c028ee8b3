function tf = isalpha(text)
%ISALPHA  Which characters are letters (Octave).
tf = isstrprop(text, 'alpha');
end
