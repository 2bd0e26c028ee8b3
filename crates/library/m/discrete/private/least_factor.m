function f = least_factor(n, from)
%LEAST_FACTOR  The least divisor of N that is at least FROM, which is 2 or odd; N itself if it is prime.
f = n;
if from == 2 && n > 2 && mod(n, 2) == 0
    f = __cast__(2, class(n));
    return;
end
for k = max(from, 3):2:root(double(n)) + 1
    if k < n && mod(n, k) == 0
        f = __cast__(k, class(n));
        return;
    end
end
end
