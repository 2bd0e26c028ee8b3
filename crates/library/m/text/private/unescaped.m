function text = unescaped(text)
%UNESCAPED  TEXT with escapes such as \n and \\ replaced by their characters.
if any(text(:) == '\')
    text = with_escapes_replaced(text);
end
end

function result = with_escapes_replaced(text)
coder.inline('never');
codes = [0, 7:13, 92];
result = blanks(0);
k = 1;
while k <= numel(text)
    escape = find(text(k) == '\' & k < numel(text) & text(min(k + 1, end)) == '0abtnvfr\', 1);
    if isempty(escape)
        result(end + 1) = text(k);
        k = k + 1;
    else
        result(end + 1) = char(codes(escape));
        k = k + 2;
    end
end
end
