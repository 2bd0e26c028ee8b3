function [count, rate] = error_rates(errors, bits, x, y, varargin)
%ERROR_RATES  The sum of ERRORS and its share of BITS for each element: 'overall', 'row-wise' or 'column-wise'.
%   A vector that is compared with each row or column of a matrix chooses the direction.
if has_option('row-wise', varargin{:}) || size(x, 1) ~= size(y, 1)
    count = sum(errors, 2);
elseif has_option('column-wise', varargin{:}) || size(x, 2) ~= size(y, 2)
    count = sum(errors, 1);
else
    count = sum(errors(:), 1);
end
rate = count * numel(count) / (bits * numel(errors));
end
