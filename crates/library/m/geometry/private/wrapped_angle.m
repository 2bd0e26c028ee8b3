function y = wrapped_angle(x, turn)
%WRAPPED_ANGLE  mod(X, TURN), but a whole TURN for its positive multiples.
y = mod(x, turn);
y = y + turn * (y == 0 & x > 0);
end
