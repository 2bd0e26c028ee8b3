function turn = turn_of(P, a, b, c)
%TURN_OF  Twice the area of the triangle of these rows of P; negative if they run clockwise.
turn = (P(b, 1) - P(a, 1)) * (P(c, 2) - P(a, 2)) - (P(b, 2) - P(a, 2)) * (P(c, 1) - P(a, 1));
end
