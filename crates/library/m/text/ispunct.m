function tf = ispunct(text)
%ISPUNCT  Which characters are punctuation marks or symbols (Octave).
tf = isstrprop(text, 'graphic') & ~isstrprop(text, 'alphanum');
end
