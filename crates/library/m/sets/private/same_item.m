function tf = same_item(a, b)
%SAME_ITEM  Whether two scalars are equal. They are numbers, or cells that hold text.
if iscell(a) ~= iscell(b)
    __fault__('MATLAB:ismember:InputClass', 'A cell array of text can be compared only with text.');
elseif iscell(a)
    tf = compare_text(a{1}, b{1}) == 0;
else
    tf = a == b;
end
end
