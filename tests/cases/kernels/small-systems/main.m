% Backslash, inv and det of a matrix whose size is known run in a kernel.
n = 500; y = zeros(3, n);
%acc parallel loop
for k = 1:n
    A = [k, 1, 2; 1, 3, -k; 2, 0, 5];
    y(:, k) = A \ [1; 2; 3] + inv(A) * [1; 0; 0] * det(A) / k;
end
%acc end
fprintf('%.6f\n', sum(y, 2));
