function H = hadamard(n)
%HADAMARD  A matrix of 1 and -1 with orthogonal columns. N is a power of two, times 1, 12 or 20.
H = 1;
for order = [12, 20]
    if mod(n, order) == 0 && mod(n, 15) ~= 0
        % Paley's construction, from the squares modulo a prime.
        prime = order - 1;
        signs = -ones(prime, 1);
        signs(mod((1:prime - 1) .^ 2, prime) + 1) = 1;
        H = [ones(1, order); ones(prime, 1), reshape(signs(mod((1:prime) - (1:prime)', prime) + 1), prime, prime)];
    end
end
while size(H, 1) < n
    H = [H, H; H, -H];
end
if size(H, 1) ~= n
    __fault__('MATLAB:hadamard:InvalidInput', 'N must be a power of two, times 1, 12 or 20.');
end
end
