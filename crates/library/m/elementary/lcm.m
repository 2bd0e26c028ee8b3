function m = lcm(a, b)
%LCM  The least common multiple.
m = abs(a .* (b ./ max(gcd(a, b), 1)));
end
