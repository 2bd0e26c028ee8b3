function text = toupper(text)
%TOUPPER  Octave's name for upper.
text = upper(text);
end
