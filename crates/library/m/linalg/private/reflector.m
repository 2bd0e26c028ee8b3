function [v, scale, head] = reflector(v)
%REFLECTOR  For a column X, gives V with V(1) = 1 so that (I - SCALE * V * V')' * X is the real HEAD above zeros.
%#unchecked
first = v(1);
rest = lane_norm(v(2:end, 1), 2);
scale = zero_of(v);
head = real(first);
if rest ~= 0 || imag(first) ~= 0
    head = hypot(first, rest) * (1 - 2 * (real(first) >= 0));
    scale = (head - first) / head;
    v = v / (first - head);
end
v(1) = 1;
end
