function [s, order] = sort(s, varargin)
%SORT  Sorts strings by their character codes. Takes DIM and 'descend'.
options = cell(size(varargin));
for k = 1:numel(varargin)
    options{k} = convertStringsToChars(varargin{k});
end
if isstring(s)
    [sorted, order] = sort(__cellstr__(s), options{:});
    s = __strings__(sorted);
else
    [s, order] = sort(s, options{:});
end
end
