function tf = isaUnderlying(x, name)
%ISAUNDERLYING  Whether the elements of X are of the class NAME, or of a family such as 'float'.
tf = isa(x, name);
end
