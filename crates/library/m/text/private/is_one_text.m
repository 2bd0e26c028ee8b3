function tf = is_one_text(x)
%IS_ONE_TEXT  Whether X is a row of characters, '' or a scalar string.
tf = (ischar(x) && size(x, 1) <= 1) || (isstring(x) && isscalar(x));
end
