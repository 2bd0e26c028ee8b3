function [V, D] = cdf2rdf(V, D)
%CDF2RDF  Turns the results of eig for a real matrix into real ones, with a 2-by-2 block for each conjugate pair.
for k = 1:size(D, 1) - 1
    if imag(D(k, k)) ~= 0
        [value, vector] = deal(D(k, k), V(:, k));
        D(k:k + 1, k:k + 1) = [real(value), imag(value); -imag(value), real(value)];
        V(:, k:k + 1) = sqrt(2) * [real(vector), imag(vector)];
    end
end
[V, D] = deal(real(V), real(D));
end
