function [m, frequency, ties] = mode(x, varargin)
%MODE  The most frequent value, the smallest of a tie; how often it occurs; and cells of all that tie.
%   Takes DIM: a number, a vector or 'all'.
[x, dim] = reduced_dimension(x, varargin{:});
[m, frequency] = __along__(@(lane) longest_run(sort(lane, 1)), x, dim);
if nargout > 2
    ties = cell(size(m));
    lanes = lane_columns(x, choose(isempty(dim), __dim__(x), dim));
    for k = 1:size(lanes, 2)
        [counts, values] = groupcounts(lanes(:, k));
        ties{k} = values(counts == frequency(k) & ~isnan(values), 1);
    end
end
end

function [m, longest] = longest_run(sorted)
m = __cast__(choose(isfloat(sorted), NaN, 0), class(sorted));
longest = 0;
run = 0;
for k = 1:numel(sorted)
    run = choose(k > 1 && sorted(k) == sorted(max(k - 1, 1)), run + 1, 1);
    if run > longest && ~isnan(sorted(k))
        longest = run;
        m = sorted(k);
    end
end
end
