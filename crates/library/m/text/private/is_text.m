function tf = is_text(x)
%IS_TEXT  Whether X is characters, a cell of them, or strings.
tf = ischar(x) || isstring(x) || iscellstr(x);
end
