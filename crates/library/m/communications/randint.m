function x = randint(varargin)
%RANDINT  RANDINT(M, N, RANGE) is M-by-N random whole numbers from 0 to RANGE - 1 (0 or 1), or within [LOW HIGH].
m = argument(1, 1, varargin{:});
limits = argument(3, 2, varargin{:});
limits = choose(isscalar(limits), [0, limits(1) - sign(limits(1))], limits(:).');
x = randi([min(limits), max(limits)], m, argument(2, m, varargin{:}));
end
