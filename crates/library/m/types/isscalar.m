function tf = isscalar(x)
%ISSCALAR  Whether X has exactly one element.
%#keeps-strings
tf = numel(x) == 1;
end
