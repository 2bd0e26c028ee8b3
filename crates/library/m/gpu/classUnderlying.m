function name = classUnderlying(x)
%CLASSUNDERLYING  The older name of underlyingType.
name = class(x);
end
