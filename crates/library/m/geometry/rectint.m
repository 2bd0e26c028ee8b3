function area = rectint(A, B)
%RECTINT  The area shared by each rectangle [X Y WIDTH HEIGHT] in the rows of A and each in the rows of B.
overlap = @(d) max(min(A(:, d) + A(:, d + 2), (B(:, d) + B(:, d + 2)).') - max(A(:, d), B(:, d).'), 0);
area = overlap(1) .* overlap(2);
end
