function k = poisson_draw(rate)
%POISSON_DRAW  How many arrivals fall in a time of RATE. A gamma number skips most of them.
coder.inline('never');
k = choose(rate >= 0, choose(rate == Inf, Inf, 0), NaN);
while rate > 15 && rate < Inf
    skipped = floor(7 / 8 * rate);
    time = gamma_draw(skipped);
    if time >= rate
        k = k + binomial_draw(skipped - 1, rate / time);
        return;
    end
    [k, rate] = deal(k + skipped, rate - time);
end
time = -reallog(rand);
while time < rate && rate < Inf
    k = k + 1;
    time = time - reallog(rand);
end
end
