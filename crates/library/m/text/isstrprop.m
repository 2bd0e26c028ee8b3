function tf = isstrprop(text, category)
%ISSTRPROP  Which characters are of a category.
%   It is 'alpha', 'alphanum', 'digit', 'xdigit', 'upper', 'lower', 'wspace', 'punct', 'cntrl', 'graphic' or 'print'.
if iscell(text)
    tf = cellfun(@(row) in_category(char(row), category), text, 'UniformOutput', false);
else
    tf = in_category(char(text), category);
end
end

function tf = in_category(c, category)
is_digit = c >= '0' & c <= '9';
is_control = c < 32 | (c >= 127 & c < 160);
switch category
    case 'alpha'
        tf = isletter(c);
    case 'alphanum'
        tf = isletter(c) | is_digit;
    case 'digit'
        tf = is_digit;
    case 'xdigit'
        tf = is_digit | (lower(c) >= 'a' & lower(c) <= 'f');
    case 'upper'
        tf = c ~= lower(c);
    case 'lower'
        tf = c ~= upper(c);
    case 'wspace'
        tf = isspace(c);
    case 'punct'
        tf = ismember(c, '!"#%&''()*,-./:;?@[\]_{}');
    case 'cntrl'
        tf = is_control;
    case 'graphic'
        tf = ~is_control & ~isspace(c);
    case 'print'
        tf = ~is_control;
    otherwise
        __fault__('MATLAB:isstrprop:UnknownCategory', 'The category is not known.');
end
end
