function tf = isprime(x)
%ISPRIME  Which elements are primes.
if any(x(:) < 0 | x(:) ~= fix(x(:)))
    __fault__('MATLAB:isprime:InputNotPosInt', 'The numbers must be whole and not negative.');
end
tf = __map__(@(n) n > 1 && least_factor(n, 2) == n, x);
end
