function k = binomial_draw(n, p)
%BINOMIAL_DRAW  How many of N uniform numbers are below P. A beta number, their median, halves a large N.
coder.inline('never');
k = choose(n >= 0 && n == fix(n) && n < Inf && p >= 0 && p <= 1, 0, NaN);
while n > 40 && ~isnan(k)
    half = ceil(n / 2);
    middle = 1 / (1 + gamma_draw(n + 1 - half) / gamma_draw(half));
    if middle < p
        [k, n, p] = deal(k + half, n - half, (p - middle) / (1 - middle));
    else
        [n, p] = deal(half - 1, p / middle);
    end
end
for trial = 1:min(n, 40)
    k = k + (rand < p);
end
end
