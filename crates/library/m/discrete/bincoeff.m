function c = bincoeff(n, k)
%BINCOEFF  The binomial coefficient of each N and whole K (Octave).
c = __map__(@(top, count) (count >= 0) * prod((top - count + (1:count)) ./ (1:count), 2), double(n), double(k));
c = where(n == fix(n), round(c), c);
end
