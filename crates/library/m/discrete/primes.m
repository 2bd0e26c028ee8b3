function p = primes(n)
%PRIMES  A row of the primes up to N.
%#preallocated
limit = floor(double(n));
is_prime = (1:limit) > 1;
for k = 2:floor(root(max(limit, 0)))
    if is_prime(k)
        is_prime(k * k:k:limit) = false;
    end
end
p = __cast__(reshape(find(is_prime), 1, []), class(n));
end
