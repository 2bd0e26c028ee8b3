function positions = subsindex(g)
%SUBSINDEX  Lets a GPU array be a subscript of an array on the host.
positions = gather(g);
if islogical(positions)
    positions = find(positions);
end
positions = double(positions) - 1;
end
