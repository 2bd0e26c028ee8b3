function require_finite(A)
%REQUIRE_FINITE  Fails if A holds NaN or an infinity, on which an iteration would not settle.
if ~all(isfinite(A(:)))
    __fault__('MATLAB:matrixWithNaNInf', 'The matrix must not contain NaN or Inf.');
end
end
