function tf = anymissing(x)
%ANYMISSING  Whether some element is missing, as ismissing tells.
%#keeps-strings
tf = any(ismissing(x(:)), 1);
end
