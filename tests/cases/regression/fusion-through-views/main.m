function main
% Sizes that only the running program knows, ones and zeros among them.
for shape = [5 1 4 0 300; 4 6 1 3 7]
    report(shape(1), shape(2));
end
end

function report(m, n)
x = sin((1:m)'); y = cos(1:n);
D = exp(x - y);
fprintf('%.6g ', sum(D(:)), sum(D(:) .* (1:m*n)'));
T = (x .* y + 1)';
R = reshape(T, m, n) - D;
fprintf('%.6g ', sum(sum(R .* (1:m)')));
E = sqrt(abs(x - y) + 1);
both = [sum(E .* x, 2), sum(E .* y, 2), x];
fprintf('%.6g ', sum(both, 1));
P = permute(cat(3, D, 2*D, E), [3 1 2]);
fprintf('%.6g ', sum(P(:) .* mod((1:numel(P))', 5)));
if m > 0
    S = max(D([1, 1:end-1], :), D([2:end, end], :));
    fprintf('%.6g ', sum(S(:) .* (1:m*n)'));
end
old = x * 2 + exp(x);
x(:) = 7;
fprintf('%.6g\n', sum(old) + sum(x));
end
