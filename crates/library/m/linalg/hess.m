function [P, H] = hess(A)
%HESS  A matrix H similar to A with zeros below its first subdiagonal. [P, H] = HESS(A) gives A = P * H * P'.
require_square(A);
[H, P] = hessenberg(float_matrix(A), nargout > 1);
if nargout < 2
    P = H;
end
end
