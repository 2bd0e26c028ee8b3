function main
%!frobnicate is no directive of fauve's
x = mod((1:3000) * 7, 11);
order = mod((1:3000) * 7, 3001);
y = zeros(size(x));
%!parallel schedule(direct) local_size(64)
z = x .^ 2;
%!no_index_overlap
for i = 1:numel(x)
    y(order(i)) = z(i) + i;
end
%!end
fprintf('%d %d\n', y * x', sum(smoothed(reshape(y, 30, 100), 2), 'all'));
end

%!parallel
%!assume_indices_in_range
%!assume_matrix_sizes_match
%!by_ref A
%!specialize reach
function A = smoothed(A, reach)
B = A;
%!estimated_iterations 100
for j = 1:size(A, 2)
    %!serial_dimension
    %!infusible
    for i = 1:size(A, 1) - reach
        A(i, j) = B(i, j) + j * B(i + reach, j);
    end
end
end
