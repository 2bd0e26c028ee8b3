function y = goertzel(x, varargin)
%GOERTZEL  The Fourier transform of a vector or each column at the given indices, which need not be whole.
n = choose(isrow(x), numel(x), size(x, 1));
at = reshape(argument(1, 1:n, varargin{:}), [], 1);
y = along_signals(@(v) delayed_sum(v, 2 * pi * (at - 1) / n), x, numel(at));
end
