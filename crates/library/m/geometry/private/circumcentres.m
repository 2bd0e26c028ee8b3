function centres = circumcentres(P, T)
%CIRCUMCENTRES  A row with the point that is equally far from all corners of each simplex T of the points P.
%#preallocated
centres = zeros(size(T, 1), size(P, 2));
for k = 1:size(T, 1)
    sides = P(T(k, 2:end), :) - P(T(k, 1), :);
    centres(k, :) = P(T(k, 1), :) + solve_quietly(sides, sumsq(sides, 2) / 2).';
end
end
