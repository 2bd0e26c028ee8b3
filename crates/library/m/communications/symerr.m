function [count, rate, errors] = symerr(x, y, varargin)
%SYMERR  How many elements differ, their share, and which. Takes 'row-wise' and 'column-wise'.
errors = double(x ~= y);
[count, rate] = error_rates(errors, 1, x, y, varargin{:});
end
