% Scans, searches, sorts, convolutions and transforms, each by its algorithm for a device.
h = mod(reshape(1:37 * 45, 37, 45) * 7919, 101) - 50;
digest = @(x) sum(double(gather(x(:))) .* (1 + mod((1:numel(x))', 7)));
A = gpuArray(h);
fprintf('%d ', digest(cumsum(A)), digest(cumsum(A(:))), digest(cummax(A, 2)), digest(cumsum(A, 2, 'reverse')));
fprintf('\n');

[i, j] = find(A > 40);
fprintf('%d ', numel(i), digest(i), digest(j), size(find(A(1, :) > 99)), digest(A(A < -45)));
B = A;
B(B > 30) = -B(B > 30);
fprintf('%d\n', digest(B));

B([5 900]) = NaN;
[y, order] = sort(B(:));
fprintf('%d %d %d ', digest(y(1:end - 2)), digest(order), digest(isnan(y)));
[~, order] = sort(B, 2, 'descend');
fprintf('%d\n', digest(order));

K = [1 2 3; 4 5 6];
fprintf('%d %d %d\n', digest(conv2(A, K)), digest(conv2(A, K, 'same')), digest(conv2(A, K', 'valid')));

F = fft2(A);
back = ifft2(F);
fprintf('%.3f %.3f %d %d\n', digest(real(F)), digest(imag(F)), isreal(back), max(abs(back(:) - A(:))) < 1e-9);

C = [B; B + 1];
fprintf('%g ', gather(median(C(:, 1:3))), digest(median(C, 2, 'omitnan')), gather(median(A(:))), digest(movmedian(A, 5)));
[largest, at] = maxk(B(:), 3);
[is_in, where] = ismember(A, [7 -3 NaN 7 50]);
[~, order] = sortrows(reshape(A, [], 3), [2 -1]);
fprintf('%d ', gather(largest), gather(at), digest(is_in), digest(where), digest(order));
[y, state] = filter([1 2], [1 -1], reshape(A, 5, []));
fprintf('%d %d\n', digest(y), digest(state));
