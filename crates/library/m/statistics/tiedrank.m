function [ranks, adjustment] = tiedrank(x)
%TIEDRANK  The rank of each element in a vector or column; ties share their mean rank.
%   A second result is the sum of (T ^ 3 - T) / 2 over the ties, each of T elements.
[ranks, sizes] = __lanes__(@average_ranks, x, __dim__(x));
adjustment = sum(sizes .^ 2 - 1, 'omitnan') / 2;
end
