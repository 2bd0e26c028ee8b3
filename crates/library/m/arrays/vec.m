function v = vec(x)
%VEC  The elements of X as a column (Octave).
v = x(:);
end
