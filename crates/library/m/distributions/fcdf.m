function p = fcdf(x, m, n, varargin)
%FCDF  The F distribution function with M and N degrees of freedom. Takes 'upper'.
p = where_valid(@(x, m, n) tail_of(max(x, 0) * m / n, m / 2, n / 2, has_option('upper', varargin{:})), ...
    @(~, m, n) m > 0 && n > 0, x, m, n);
end

function p = tail_of(odds, a, b, is_upper)
coder.inline('never');
% From the nearer end, which is known more precisely.
if odds > 1
    [odds, a, b, is_upper] = deal(1 / odds, b, a, ~is_upper);
end
p = betainc(odds / (1 + odds), a, b, choose(is_upper, 'upper', 'lower'));
end
