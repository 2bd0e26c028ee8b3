function text = tolower(text)
%TOLOWER  Octave's name for lower.
text = lower(text);
end
