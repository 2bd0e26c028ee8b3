function [g, u, v] = gcd(a, b)
%GCD  The greatest common divisor. [G, U, V] = GCD(A, B) also gives G = A .* U + B .* V.
if nargout <= 1
    g = __map__(@euclid, a, b);
else
    [g, u, v] = __map__(@euclid, a, b);
end
end

function [g, u, v] = euclid(a, b)
if mod(a, 1) ~= 0 || mod(b, 1) ~= 0
    __fault__('MATLAB:gcd:NonIntInputs', 'The arguments must be whole numbers.');
end
zero = zero_of(a, b);
g = abs(a) + zero;
rest = abs(b) + zero;
weights = [1, 0] + zero;
next = [0, 1] + zero;
while rest ~= 0
    r = rem(g, rest);
    if nargout > 1
        previous = weights;
        weights = next;
        next = previous - (g - r) / rest * next;
    end
    g = rest;
    rest = r;
end
u = weights(1) * sign(a);
v = weights(2) * sign(b);
end
