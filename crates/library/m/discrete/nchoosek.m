function c = nchoosek(n, k)
%NCHOOSEK  The number of ways to choose K of N things. For a vector N, a row for each choice of K of its elements.
if ~isscalar(k) || k < 0 || k ~= fix(k)
    __fault__('MATLAB:nchoosek:InvalidArg2', 'K must be a whole number that is not negative.');
end
if ~isscalar(n)
    index = choices(numel(n), double(k));
    c = reshape(n(index), size(index));
    return;
end
if k > n
    __fault__('MATLAB:nchoosek:KOutOfRange', 'K must be from 0 to N.');
end
c = __cast__(binomial(double(n(1)), double(k)), class(n));
end

function c = binomial(n, k)
c = double(k <= n);
k = min(k, n - k);
for j = 1:k
    % Cancelling first keeps every step exact while the result fits.
    common = 1;
    if c < flintmax
        common = gcd(c, j);
    end
    c = (c / common) * ((n - k + j) / (j / common));
end
end

function index = choices(n, k)
%#preallocated
index = zeros(binomial(n, k), k);
row = 1:k;
for r = 1:size(index, 1)
    index(r, :) = row;
    at = k;
    while at >= 1 && row(at) == n - k + at
        at = at - 1;
    end
    if at >= 1
        row(at:k) = row(at) + (1:k - at + 1);
    end
end
end
