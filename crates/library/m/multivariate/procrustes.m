function [misfit, Z, transform] = procrustes(X, Y, varargin)
%PROCRUSTES  The relative misfit of Z = b * Y * T + c, the similar copy of the points Y that is nearest to X.
%   Takes 'Scaling' and 'Reflection' (true, false or 'best').
check_names({'scaling', 'reflection'}, varargin{:});
[A, B] = deal(X - mean(X, 1), Y - mean(Y, 1));
[U, S, V] = svd(A' * B);
reflects = option_value('reflection', 'best', varargin{:});
signs = ones(1, size(X, 2));
if ~ischar(reflects) && reflects ~= (det(V * U') < 0)
    signs(end) = -1;
end
T = (V .* signs) * U';
b = choose(option_value('scaling', true, varargin{:}), signs * diagonal(S) / sumsq(B(:), 1), 1);
Z = b * B * T + mean(X, 1);
misfit = sumsq(Z(:) - X(:), 1) / sumsq(A(:), 1);
transform = struct('T', T, 'b', b, 'c', Z - b * Y * T);
end
