function [h, p, interval, z] = ztest(x, centre, sigma, varargin)
%ZTEST  As ttest, for a known standard deviation SIGMA. The last result is the statistic.
varargin = spelled_out({'alpha', 'tail', 'both', 'right', 'left'}, varargin{:});
[m, ~, n] = sample_moments(x);
[h, p, interval, stats] = t_test(m - centre, sigma ./ root(n), Inf, sigma, centre, varargin{:});
[interval, z] = deal(choose(isrow(x), interval.', interval), stats.tstat);
end
