function [R, n] = correlations(X, Y, measure, rows)
%CORRELATIONS  MEASURE(X, Y) over 'all', the 'complete' or the 'pairwise' complete ROWS, and how many those are.
if is_option(rows, 'pairwise')
    R = pairwise(measure, X, Y, true);
    n = double(~isnan(X))' * double(~isnan(Y));
    return;
elseif is_option(rows, 'complete')
    kept = ~any(isnan([X, Y]), 2);
    X = X(kept, :);
    Y = Y(kept, :);
elseif ~is_option(rows, 'all')
    __fault__('MATLAB:corrcoef:invalidRowChoice', 'The rows must be all, complete or pairwise.');
end
R = measure(X, Y);
n = size(X, 1);
end
