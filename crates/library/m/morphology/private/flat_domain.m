function domain = flat_domain(element)
%FLAT_DOMAIN  The neighbourhood of a strel or an array, as truth values.
if isobject(element)
    domain = element.Neighborhood;
else
    domain = element ~= 0;
end
end
