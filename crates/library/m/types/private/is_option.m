function tf = is_option(text, name)
%IS_OPTION  Whether TEXT is text that spells NAME, in any case. It folds when both are constants.
if isstring(text) && isscalar(text)
    text = char(text);
end
tf = ischar(text) && ischar(name) && numel(text) == numel(name) && ...
    (strcmp(text, name) || strcmp(small(text), small(name)));
end

function text = small(text)
text = __cast__(text + 32 * (text >= 'A' & text <= 'Z'), 'char');
end
