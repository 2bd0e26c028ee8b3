function tf = isUnderlyingType(x, name)
%ISUNDERLYINGTYPE  Whether the elements of X have exactly the class NAME.
tf = strcmp(underlyingType(x), name);
end
