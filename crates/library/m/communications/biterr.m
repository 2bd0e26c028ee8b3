function [count, rate, errors] = biterr(x, y, varargin)
%BITERR  How many bits differ, their share of the K bits of each number, and the count for each element.
%   Takes 'row-wise' and 'column-wise'.
[~, needed] = log2(max([double(x(:)); double(y(:)); 1]));
differing = bitxor(double(x), double(y));
errors = reshape(sum(de2bi(differing), 2), size(differing));
[count, rate] = error_rates(errors, parameter(1, needed, varargin{:}), x, y, varargin{:});
end
