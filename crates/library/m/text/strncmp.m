function tf = strncmp(a, b, n)
%STRNCMP  As strcmp, of the first N characters.
%#keeps-strings
start = @(text) reshape(text(1:min(end, n)), 1, []);
tf = strcmp(comparable(a, start), comparable(b, start));
end
