function text = lower(text)
%LOWER  Text in small letters. Covers the Latin-1, Greek and Cyrillic letters; what is not text is left alone.
%#keeps-strings
if ~isnumeric(text) && ~islogical(text)
    text = map_text(@small_letters, text);
end
end

function text = small_letters(text)
c = double(text);
text = __cast__(c + 32 * is_capital(c) + 80 * (c >= 1024 & c <= 1039), 'char');
end
