function X = pagemldivide(A, B)
%PAGEMLDIVIDE  The solutions A(:, :, k) \ B(:, :, k); a single page goes with every page of the other.
X = each_page(@mldivide, size(A, 2), size(B, 2), A, B);
end
