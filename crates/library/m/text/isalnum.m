function tf = isalnum(text)
%ISALNUM  Which characters are letters or digits (Octave).
tf = isstrprop(text, 'alphanum');
end
