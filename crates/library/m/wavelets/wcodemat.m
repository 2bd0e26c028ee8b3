function Y = wcodemat(X, varargin)
%WCODEMAT  WCODEMAT(X, N, 'mat', ABSOLUTE) scales X, or by default its magnitudes, to whole numbers from 1 to N (16).
n = argument(1, 16, varargin{:});
if ~strncmp(argument(2, 'mat', varargin{:}), 'm', 1)
    __fault__('fauve:wcodemat:option', 'Only the whole matrix is scaled.');
end
Y = min(1 + floor(n * rescale(choose(argument(3, true, varargin{:}), abs(X), X))), n);
end
