function K = acker(A, B, poles)
%ACKER  The feedback through one input that gives A - B * K these POLES, by Ackermann's formula.
K = ctrb(A, B) \ polyvalm(real(expanded_roots(poles(:))), A);
K = K(end, :);
end
