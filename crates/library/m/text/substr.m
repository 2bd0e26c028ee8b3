function part = substr(text, first, count)
%SUBSTR  COUNT characters from position FIRST, or all the rest (Octave).
if nargin < 3
    count = numel(text) - first + 1;
end
part = text(first:first + count - 1);
end
