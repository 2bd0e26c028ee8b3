function tf = isupper(text)
%ISUPPER  Which characters are capitals (Octave).
tf = isstrprop(text, 'upper');
end
