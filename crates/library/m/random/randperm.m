function p = randperm(n, k)
%RANDPERM  The numbers 1 to N in a random order. RANDPERM(N, K) gives K of them.
if nargin == 1
    [~, p] = sort(rand(1, n));
    return
elseif k > n
    __fault__('MATLAB:randperm:inputKTooLarge', 'Cannot choose {} of {} numbers.', k, n);
end
p = 1:double(n);
for position = 1:k
    other = position + floor((double(n) - position + 1) * rand);
    p([position other]) = p([other position]);
end
p = p(1:k);
end
