function x = comparable(x, f)
%COMPARABLE  X with F applied to whatever text it is or holds, for the relatives of strcmp.
%#preallocated
if ischar(x) || isstring(x)
    x = map_text(f, x);
elseif iscell(x)
    for k = 1:numel(x)
        if ischar(x{k})
            x{k} = f(x{k});
        end
    end
end
end
