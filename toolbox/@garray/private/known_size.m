function dims = known_size(x)
%KNOWN_SIZE  The size of an array, or [] if only computing it would tell.
if isobject(x)
    dims = fauve_engine('size', x.node);
else
    dims = size(x);
end
end
