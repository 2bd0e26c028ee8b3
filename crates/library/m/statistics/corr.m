function [R, P] = corr(x, varargin)
%CORR  The correlation of each column of X with each column of Y, by default of X.
%   'Type' is 'Pearson', 'Spearman' or 'Kendall'. 'Rows' is 'all', or 'complete' or 'pairwise' to skip NaN.
%   P has the p-values of Pearson's, for the 'Tail' 'both', 'right' or 'left', and large-sample ones of the others.
varargin = spelled_out({'type', 'rows', 'tail', 'pearson', 'spearman', 'kendall', 'all', 'complete', 'pairwise', ...
    'both', 'right', 'left'}, varargin{:});
given = [{x}, leading_values(varargin{:})];
kind = option_value('type', 'pearson', varargin{:});
if is_option(kind, 'pearson')
    measure = @pearson;
elseif is_option(kind, 'spearman')
    measure = @(A, B) pearson(__lanes__(@average_ranks, A, 1), __lanes__(@average_ranks, B, 1));
elseif is_option(kind, 'kendall')
    measure = @(A, B) pairwise(@kendall, A, B, false);
else
    __fault__('stats:corr:UnknownType', 'The type must be Pearson, Spearman or Kendall.');
end
if size(x, 1) ~= size(given{end}, 1)
    __fault__('stats:corr:InputSizeMismatch', 'X and Y must have the same number of rows.');
end
[R, n] = correlations(as_float(x), as_float(given{end}), measure, option_value('rows', 'all', varargin{:}));
if nargout > 1
    tail = option_value('tail', 'both', varargin{:});
    if is_option(kind, 'kendall')
        P = tail_probability(@normcdf, 3 * R .* root(n .* (n - 1) ./ (4 * n + 10)), tail);
    else
        P = tail_probability(@(t) tcdf(t, n - 2), correlation_statistic(R, n), tail);
    end
    if isscalar(given)
        P = where(eye(size(R)), 1, P);
    end
end
end

function tau = kendall(a, b)
[agreeing, untied_a, untied_b] = deal(0);
for i = 2:numel(a)
    for j = 1:i - 1
        agreeing = agreeing + sign(a(i) - a(j)) * sign(b(i) - b(j));
        untied_a = untied_a + (a(i) ~= a(j));
        untied_b = untied_b + (b(i) ~= b(j));
    end
end
tau = agreeing / root(untied_a * untied_b);
end
