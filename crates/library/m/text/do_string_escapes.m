function text = do_string_escapes(text)
%DO_STRING_ESCAPES  Replaces escapes such as \n with their characters (Octave).
text = unescaped(text);
end
