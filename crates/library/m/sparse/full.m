function x = full(x)
%FULL  X with all its elements stored.
%#keeps-strings
end
