function V = vander(x)
%VANDER  The matrix whose columns are the descending powers of X.
V = x(:) .^ (numel(x) - 1:-1:0);
end
