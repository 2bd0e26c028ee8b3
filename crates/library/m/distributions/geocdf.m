function y = geocdf(k, p, varargin)
%GEOCDF  The probability of at most K failures before the first success, or with 'upper' of more.
y = where_valid(@(k, p) exponential_tail(-log_power(1 - p, max(floor(k) + 1, 0)), varargin{:}), ...
    @(~, p) p > 0 && p <= 1, k, p);
end
