function index = colour_numbers(X, count)
%COLOUR_NUMBERS  The rows of a map of COUNT colours that an indexed image names. Integers count from 0.
index = min(max(floor(double(X)) + ~isfloat(X), 1), count);
end
