function tf = issquare(x)
%ISSQUARE  Whether X is N-by-N (Octave).
%#keeps-sparse
tf = ndims(x) == 2 && size(x, 1) == size(x, 2);
end
