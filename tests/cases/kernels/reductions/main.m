% Several operators and types in one nest, and a value that only the last iteration leaves
m = 70; n = 45;
A = mod((1:m)' * (1:n), 23) - 11;
least = Inf; most = single(-Inf); z = 1i; count = 0; seen = -1;
%acc parallel loop reduce(least:min) reduce(most:max) reduce(z:+) reduce(count:+)
for j = 1:n
    %acc loop
    for i = 1:m
        seen = A(i, j) + j;
        least = min(least, A(i, j) * i);
        most = max(most, single(seen));
        z = z + complex(A(i, j), i);
        if seen > 20
            count = count + 1;
        end
    end
end
%acc end
fprintf('%g %g %g %g %g %g\n', least, most, real(z), imag(z), count, seen);
