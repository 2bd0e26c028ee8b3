function [P, f] = averaged_spectrum(x, y, varargin)
%AVERAGED_SPECTRUM  The mean of X's spectrum times the conjugate of Y's, for vectors or each column, by the arguments
%   that follow the signal in pwelch.
given = leading_values(varargin{:});
rate = argument(4, choose(numel(given) > 3, 1, 2 * pi), given{:});
X = as_float(choose(isrow(x), x(:), as_matrix(x)));
Y = as_float(choose(isrow(y), y(:), as_matrix(y)));
is_real = isreal(x) && isreal(y);
of = @(v) segment_spectra(v, is_real, argument(1, [], given{:}), argument(2, [], given{:}), ...
    argument(3, [], given{:}), rate, varargin{numel(given) + 1:end});
[P, f] = deal([]);
for k = 1:size(X, 2)
    [S, f, ~, scales] = of(X(:, k));
    if isempty(Y)
        P = [P, scales .* mean(abs_squared(S), 2)];
    else
        P = [P, scales .* mean(S .* conj(of(Y(:, k))), 2)];
    end
end
end
