function parts = ostrsplit(text, separators, drops_empty)
%OSTRSPLIT  A row of the parts of TEXT between any of the characters SEPARATORS, perhaps without the empty (Octave).
parts = split_text(text, num2cell(separators), false);
if nargin > 2 && drops_empty
    parts = parts(1, strlength(parts) > 0);
end
end
