function fractions = map_ramp(n)
%MAP_RAMP  A column of N steps from 0 to 1.
fractions = (0:n - 1).' / max(n - 1, 1);
end
