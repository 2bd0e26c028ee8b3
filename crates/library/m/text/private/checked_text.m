function text = checked_text(text)
%CHECKED_TEXT  Fails unless TEXT holds characters. [] counts as ''.
if ischar(text)
    return;
end
if ~isnumeric(text) || ~isempty(text)
    __fault__('MATLAB:mustBeText', 'The argument must be text, or a cell array of text.');
end
text = '';
end
