function [Y, values] = cmdscale(D, varargin)
%CMDSCALE  Points, in at most a given number of dimensions, whose distances are near D; and the eigenvalues of Y * Y'.
if isrow(D)
    D = squareform(D);
end
B = D .^ 2 - mean(D .^ 2, 1);
B = (mean(B, 2) - B) / 2;
[V, values] = eig((B + B') / 2, 'vector');
[values, order] = sort(real(values), 1, 'descend');
kept = 1:min(argument(1, Inf, varargin{:}), nnz(values > max(abs(values)) * eps ^ 0.75));
Y = with_positive_peaks(real(V(:, order(kept)))) .* root(values(kept, 1)).';
end
