function [index, distances] = rangesearch(X, Y, radius, varargin)
%RANGESEARCH  For each row of Y, a cell with the rows of X within a RADIUS, nearest first; and their distances.
%   Takes the options of knnsearch.
[index, distances] = deal(cell(size(Y, 1), 1));
for k = 1:size(Y, 1)
    [at, D] = knnsearch(X, Y(k, :), 'K', size(X, 1), varargin{:});
    [index{k}, distances{k}] = deal(at(1, D <= radius), D(1, D <= radius));
end
end
