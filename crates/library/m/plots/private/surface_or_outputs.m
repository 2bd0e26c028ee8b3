function results = surface_or_outputs(count, x, y, z)
%SURFACE_OR_OUTPUTS  A cell with the coordinates, or an empty one after drawing them if COUNT is 0.
results = {x, y, z};
if count == 0
    surf(x, y, z);
    results = {};
end
end
