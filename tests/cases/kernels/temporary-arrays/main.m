function main
% Each iteration has arrays of its own: of a fixed size, of a size known at launch, and of one that varies
for n = [3 700]
    X = mod((1:n)' * (1:40), 13);
    fprintf('%.6g\n', sum(relax(X)), sum(prefixes(X)), sum(swaps([1 2 3], n)));
end
end

function r = relax(X)
r = zeros(1, size(X, 2));
%acc parallel loop
for j = 1:size(X, 2)
    v = X(:, j);
    for step = 1:4
        v = (v + v([2:end 1])) / 2;
    end
    r(j) = v(1) - v(end);
end
%acc end
end

function r = prefixes(X)
r = zeros(1, size(X, 2));
%acc parallel loop
for j = 1:size(X, 2)
    w = zeros(1, j);
    for k = 2:j
        w(k) = w(k - 1) + X(2, k);
    end
    r(j) = w(ceil(j / 2)) + w(j);
end
%acc end
end

function r = swaps(start, n)
r = zeros(1, n);
%acc parallel loop
for j = 1:n
    a = start;
    b = [j 0 -j];
    for step = 1:mod(j, 5)
        old = a;
        a(2) = a(2) + b(1);
        [a, b] = deal(b + old, a);
    end
    r(j) = a(2) - 2 * b(3);
end
%acc end
end
