function y = binocdf(k, n, p, varargin)
%BINOCDF  The probability of at most K successes in N trials, or with 'upper' of more.
y = where_valid(@(k, n, p) tail_of(floor(k), n, p, has_option('upper', varargin{:})), ...
    @(~, n, p) n >= 0 && n == fix(n) && p >= 0 && p <= 1, k, n, p);
end

function y = tail_of(k, n, p, is_upper)
if k < 0 || k >= n
    y = double((k < 0) == is_upper);
else
    y = betainc(p, k + 1, n - k, choose(is_upper, 'lower', 'upper'));
end
end
