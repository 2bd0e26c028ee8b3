function y = factorial(n)
%FACTORIAL  The product 1 * 2 * ... * N, for each element.
y = __cast__(__map__(@product, double(n)), class(as_number(n)));
end

function y = product(n)
if n < 0 || n ~= fix(n)
    __fault__('MATLAB:factorial:NNegativeInt', 'N must hold whole numbers that are not negative.');
end
y = 1;
for k = 2:min(n, 171)
    y = y * k;
end
end
