function [h, p, interval, stats] = ttest2(x, y, varargin)
%TTEST2  As ttest, for the means of two independent samples. 'Vartype', 'unequal' makes it Welch's test.
varargin = spelled_out({'alpha', 'tail', 'vartype', 'both', 'right', 'left', 'equal', 'unequal'}, varargin{:});
[mx, vx, nx] = sample_moments(x);
[my, vy, ny] = sample_moments(y);
if has_option('unequal', varargin{:})
    [a, b, spread] = deal(vx ./ nx, vy ./ ny, root([vx; vy]));
    [variance, df] = deal(a + b, (a + b) .^ 2 ./ (a .^ 2 ./ (nx - 1) + b .^ 2 ./ (ny - 1)));
else
    df = nx + ny - 2;
    spread = root(((nx - 1) .* vx + (ny - 1) .* vy) ./ df);
    variance = spread .^ 2 .* (1 ./ nx + 1 ./ ny);
end
[h, p, interval, stats] = t_test(mx - my, root(variance), df, choose(isrow(x), spread.', spread), 0, varargin{:});
interval = choose(isrow(x), interval.', interval);
end
