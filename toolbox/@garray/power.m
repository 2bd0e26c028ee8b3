function r = power(a, b)
%POWER  A .^ B. A square is a product, which is much faster than a power whose exponent only the run knows.
if ~isobject(b) && isa(b, 'double') && isscalar(b) && b == 2
    r = garray(fauve_engine('call', 'power', 'map', a.node, {'2'}));
else
    r = elementwise('power', a, b);
end
end
