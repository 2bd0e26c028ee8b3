function B = de2bi(x, varargin)
%DE2BI  DE2BI(X, N, BASE) is a row of N digits in a BASE (2) for each number, the lowest first unless 'left-msb'.
given = leading_values(varargin{:});
base = argument(2, 2, given{:});
x = double(x(:));
needed = 1;
while any(x >= base ^ needed)
    needed = needed + 1;
end
n = argument(1, needed, given{:});
if n < needed || any(x < 0 | x ~= fix(x))
    __fault__('comm:de2bi:InvalidInput', 'The numbers must be whole, not negative, and fit in the digits.');
end
B = mod(floor(x ./ base .^ choose(has_option('left-msb', varargin{:}), n - 1:-1:0, 0:n - 1)), base);
end
