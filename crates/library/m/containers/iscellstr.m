function tf = iscellstr(c)
%ISCELLSTR  Whether C is a cell array that holds only character arrays.
%#keeps-strings
tf = iscell(c);
if tf
    for k = 1:numel(c)
        tf = tf && ischar(c{k});
    end
end
end
