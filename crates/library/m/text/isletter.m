function tf = isletter(text)
%ISLETTER  Which characters are letters. Covers the Latin, Greek and Cyrillic scripts, kana, Han and Hangul.
if ~ischar(text)
    tf = false(size(text));
    return;
end
c = double(text);
tf = is_capital(c) | is_capital(c - 32) | c == 223 | (c >= 255 & c <= 687) | (c >= 1024 & c <= 1153) | ...
    (c >= 12353 & c <= 12538) | (c >= 19968 & c <= 40959) | (c >= 44032 & c <= 55203);
end
