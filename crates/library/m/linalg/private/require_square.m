function require_square(A)
%REQUIRE_SQUARE  Fails unless A is a square matrix.
if ~issquare(A)
    __fault__('MATLAB:square', 'Matrix must be square.');
end
end
