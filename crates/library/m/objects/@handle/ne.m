function tf = ne(a, b)
%NE  Whether handles refer to different objects.
tf = ~__same_object__(a, b);
end
