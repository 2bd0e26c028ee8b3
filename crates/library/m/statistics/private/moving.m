function y = moving(f, x, span, varargin)
%MOVING  F of each sliding window, with the arguments of movsum.
varargin = spelled_out({'omitnan', 'includenan', 'omitmissing', 'includemissing', 'endpoints', 'samplepoints', ...
    'shrink', 'discard', 'fill'}, varargin{:});
dim = leading_dimension(x, varargin{:});
n = size(x, dim);
if has_option('samplepoints', varargin{:})
    t = option_value('samplepoints', [], varargin{:});
    backward = -flip(t);
    first = n + 1 - lookup(backward, choose(isscalar(span), span(1) / 2, span(1)) - t);
    last = choose(isscalar(span), n - lookup(backward, -t - span(1) / 2), lookup(t, t + span(end)));
    y = __lanes__(@(lane) __generate__(@(k, ~) f(lane(first(k):last(k), 1)), n, 1), x, dim);
    return;
end
[before, after] = window_reach(span);
ends = option_value('endpoints', 'shrink', varargin{:});
if is_option(ends, 'shrink')
    y = __lanes__(@(lane) __generate__(@(k, ~) of_window(f, lane, k, before, after), n, 1), x, dim);
    return;
elseif is_option(ends, 'discard')
    n = max(n - before - after, 0);
else
    value = choose(ischar(ends), NaN, ends);
    x = __lanes__(@(lane) [__full__(value, before, 1); lane; __full__(value, after, 1)], x, dim, before + n + after);
end
y = __lanes__(@(lane) __generate__(@(k, ~) f(lane(k:k + before + after, 1)), n, 1), x, dim, n);
end

function y = of_window(f, lane, k, before, after)
% Away from the ends a short window has a constant length, so that its loops are unrolled.
if surely(before + after < 9) && before < k & k <= numel(lane) - after
    y = f(lane(k + (-before:after), 1));
else
    % With a limit to its length, a copy of the window fits in registers.
    skipped = max(k - before, 1) - 1;
    y = f(lane(skipped + (1:min(min(k + after, numel(lane)) - skipped, before + after + 1)), 1));
end
end
