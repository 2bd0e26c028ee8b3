function u = tail_inverse(tail, p, is_upper, start)
%TAIL_INVERSE  The U at which the lower or upper tail of a distribution, TAIL(U, IS_UPPER), is P. It works in the
%   smaller tail, which is the more accurate, and searches outward from START.
if p > 0.5
    [p, is_upper] = deal(1 - p, ~is_upper);
end
if ~(p > 0) || isnan(start)
    u = choose(p == 0, choose(is_upper, Inf, -Inf), NaN) + 0 * start;
    return;
end
miss = @(point) (tail(point, is_upper) - p) * choose(is_upper, -1, 1);
[a, b] = deal(start);
[fa, fb] = deal(miss(start));
reach = choose(fa > 0, -0.5, 0.5);
while fa * sign(fb) > 0 && abs(reach) < 2048
    [a, fa] = deal(b, fb);
    b = b + reach;
    fb = miss(b);
    reach = 2 * reach;
end
u = bracketed_zero(miss, a, fa, b, fb, eps);
end
