function tf = eq(a, b)
%EQ  Whether handles refer to the same object.
tf = __same_object__(a, b);
end
