function main
% Ragged against every tile and block, and against a second pass over the inner extent.
for shape = [1 7 37 401 0 33 50; 9 1 330 45 4 0 70; 5 3 29 13 2 6 2]
    m = shape(1); p = shape(2); n = shape(3);
    A = mod((1:m)' * (1:p), 7) - 3; B = mod((1:p)' * (2:n+1), 5) - 2;
    W = mod((1:m)' + 3 * (1:n), 11);
    Z = complex(A, A .* A) * complex(B, 1 - B);
    fprintf('%d ', weigh(A * B, W), weigh(single(A) * single(B), W), weigh(real(Z), W), weigh(imag(Z), W));
    fprintf('%d %d %d\n', weigh(by_sums(A, B), W), weigh(by_updates(A, B, W), W), weigh(by_rows(A', B), W));
end
end

function s = weigh(C, W)
s = sum(double(C(:)) .* W(:));
end

function C = by_sums(A, B)
C = zeros(size(A, 1), size(B, 2));
for i = 1:size(A, 1)
    for j = 1:size(B, 2)
        s = 0;
        for k = 1:size(A, 2)
            s = s + B(k, j) * A(i, k);
        end
        C(i, j) = s;
    end
end
end

function C = by_updates(A, B, C)
for k = 1:size(A, 2)
    for j = 1:size(B, 2)
        for i = 1:size(A, 1)
            C(i, j) = C(i, j) + A(i, k) * B(k, j);
        end
    end
end
end

function C = by_rows(T, B)
C = zeros(size(T, 2), size(B, 2));
for j = 1:size(B, 2)
    for i = 1:size(T, 2)
        s = 1;
        for k = 2:size(T, 1)
            s = s + T(k, i) * B(k - 1, j);
        end
        C(i, j) = 2 * s;
    end
end
end
