function X = pagemrdivide(B, A)
%PAGEMRDIVIDE  The solutions B(:, :, k) / A(:, :, k); a single page goes with every page of the other.
X = pagetranspose(pagemldivide(pagetranspose(A), pagetranspose(B)));
end
