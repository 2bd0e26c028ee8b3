function text = reverse(text)
%REVERSE  Text with its characters in the opposite order.
%#keeps-strings
text = map_text(@fliplr, text);
end
