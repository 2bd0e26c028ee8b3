function lines = splitlines(text)
%SPLITLINES  A column of the lines of TEXT.
%#keeps-strings
lines = split(text, {char([13, 10]), char(10), char(13)});
end
