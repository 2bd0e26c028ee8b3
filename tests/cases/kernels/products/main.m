function main
% Hand-written products become the device's own, for each element type
A = mod((1:150)' * (1:37), 11) - 5;
B = mod((1:37)' + 3 * (1:131), 7) - 3;
report(product(A, B));
report(product(single(A), single(B)));
report(product(complex(A, 1), complex(B, -2)));
report(product(single(complex(A, 1)), single(complex(B, -2))));
report(product(A(:, []), B([], :)));
end

function C = product(A, B)
C = zeros(size(A, 1), size(B, 2), 'like', A);
%acc parallel loop
for j = 1:size(B, 2)
    %acc loop
    for i = 1:size(A, 1)
        s = zeros(1, 1, 'like', A);
        for k = 1:size(A, 2)
            s = s + A(i, k) * B(k, j);
        end
        C(i, j) = s;
    end
end
%acc end
end

function report(C)
weights = 1 + mod(1:numel(C), 9);
fprintf('%s %d %d\n', class(C), weights * double(real(C(:))), weights * double(imag(C(:))));
end
