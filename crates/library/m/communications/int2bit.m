function B = int2bit(x, n, varargin)
%INT2BIT  N bits down the column for each number, the highest first unless false follows.
B = reshape(de2bi(mod(double(x), 2 ^ n), n, choose(argument(1, true, varargin{:}), 'left-msb', '')).', [], size(x, 2));
end
