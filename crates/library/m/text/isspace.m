function tf = isspace(text)
%ISSPACE  Which characters are white space.
if ~ischar(text)
    tf = false(size(text));
    return;
end
c = double(text);
tf = c == 32 | (c >= 9 & c <= 13) | c == 133 | c == 5760 | (c >= 8192 & c <= 8202 & c ~= 8199) | c == 8232 | ...
    c == 8233 | c == 8287 | c == 12288;
end
