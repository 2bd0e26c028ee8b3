function x = nullcopy(x)
%NULLCOPY  Its argument. The compiler finds by itself where an array need not be filled.
end
