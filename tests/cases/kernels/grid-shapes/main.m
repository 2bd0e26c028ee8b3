% A triangle, an inner loop that is empty, and four loops deep
n = 33;
T = zeros(n);
%acc parallel loop
for j = 1:n
    first = 2 * j;
    %acc loop
    for i = 1:j
        T(i, j) = first + i;
    end
end
%acc end
fprintf('%d %d\n', nnz(T), sum(T(:)));
for rows = [0 2]
    E = ones(rows, 3);
    %acc parallel loop
    for j = 1:3
        %acc loop
        for i = 1:rows
            E(i, j) = i * j;
        end
    end
    %acc end
    fprintf('%d\n', sum(E(:)));
end
H = zeros(5, 3, 4, 6);
%acc parallel loop
for a = 1:5
    %acc loop
    for b = 1:3
        %acc loop
        for c = 1:4
            %acc loop
            for d = 1:6
                H(a, b, c, d) = a + 10*b + 100*c + 1000*d;
            end
        end
    end
end
%acc end
fprintf('%d %d %d\n', H(2, 3, 1, 5), H(end), H(:)' * (1:numel(H))');
