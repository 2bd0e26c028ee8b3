function text = upper(text)
%UPPER  Text in capitals. Covers the Latin-1, Greek and Cyrillic letters; what is not text is left alone.
%#keeps-strings
if ~isnumeric(text) && ~islogical(text)
    text = map_text(@capitals, text);
end
end

function text = capitals(text)
c = double(text);
text = __cast__(c - 32 * is_capital(c - 32) - 80 * (c >= 1104 & c <= 1119), 'char');
end
