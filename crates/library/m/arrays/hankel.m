function H = hankel(column, row)
%HANKEL  The matrix with constant antidiagonals that has this first column and last row, by default of zeros.
if nargin < 2
    row = zeros(size(column), class(column));
end
entries = [column(:); reshape(row(2:end), [], 1)];
H = __generate__(@(i, j) entries(i + j - 1), numel(column), numel(row));
end
