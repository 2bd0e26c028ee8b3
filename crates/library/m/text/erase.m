function text = erase(text, patterns)
%ERASE  Removes each of PATTERNS from text.
%#keeps-strings
text = replace(text, patterns, '');
end
