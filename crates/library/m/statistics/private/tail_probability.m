function p = tail_probability(cdf, t, tail)
%TAIL_PROBABILITY  The p-value of the statistic T, whose distribution CDF is symmetric, for 'both', 'right' or 'left'.
if is_option(tail, 'both')
    p = 2 * cdf(-abs(t));
elseif has_option(tail, 'right', 'left')
    p = cdf(choose(is_option(tail, 'right'), -t, t));
else
    __fault__('stats:test:BadTail', 'The tail must be both, right or left.');
end
end
