function A = as_matrix(A)
%AS_MATRIX  A, which must have two dimensions.
if __rank__(A) > 2
    if ndims(A) > 2
        __fault__('MATLAB:inputMustBe2D', 'The argument must have two dimensions.');
    end
    A = A(:, :, 1);
end
end
