function p = tcdf(x, df, varargin)
%TCDF  The distribution function of Student's t with DF degrees of freedom. Takes 'upper'.
p = where_valid(@lower_tail, @(~, n) n > 0, choose(has_option('upper', varargin{:}), -x, x), df);
end

function p = lower_tail(x, n)
if n > 1e9
    p = normcdf(x);
else
    p = fcdf(x ^ 2, 1, n, 'upper') / 2;
    p = choose(x < 0, p, 1 - p);
end
end
