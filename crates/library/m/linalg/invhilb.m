function H = invhilb(n)
%INVHILB  The exact inverse of hilb(N), whose elements are whole numbers.
%#preallocated
weights = zeros(n, 1);
weight = n;
for k = 1:n
    weights(k) = weight;
    weight = -weight * (n - k) * (n + k) / k ^ 2;
end
H = weights .* weights.' ./ ((1:n)' + (0:n - 1));
end
