function tf = isxdigit(text)
%ISXDIGIT  Which characters are hexadecimal digits (Octave).
tf = isstrprop(text, 'xdigit');
end
