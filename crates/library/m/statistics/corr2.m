function r = corr2(A, B)
%CORR2  The correlation coefficient of the elements of two arrays.
r = reshape(pearson(double(A(:)), double(B(:))), 1, 1);
end
