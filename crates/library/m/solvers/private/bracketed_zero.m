function [b, fb, steps] = bracketed_zero(f, a, fa, b, fb, tolerance)
%BRACKETED_ZERO  A zero of F between A and B, where it differs in sign, by Brent's mix of interpolation and halving.
c = a;
fc = fa;
step = b - a;
earlier = step;
steps = 0;
while true
    % B is the best point, C brackets the zero with it, and A is the previous B.
    if sign(fb) == sign(fc)
        c = a;
        fc = fa;
        step = b - a;
        earlier = step;
    end
    if abs(fc) < abs(fb)
        [a, fa, b, fb, c, fc] = deal(b, fb, c, fc, b, fb);
    end
    half = (c - b) / 2;
    least = 2 * tolerance * max(abs(b), 1);
    if ~(abs(half) > least) || fb == 0
        return;
    end
    guess = (a - b) * fb / (fb - fa);
    if a ~= c
        guess = guess * fc / (fc - fa) + (c - b) * fa * fb / ((fc - fa) * (fc - fb));
    end
    if abs(earlier) >= least && abs(fa) > abs(fb) && guess / half > 0 && guess / half < 1.5 && ...
        abs(guess) < abs(earlier) / 2
        earlier = step;
        step = guess;
    else
        earlier = half;
        step = half;
    end
    a = b;
    fa = fb;
    b = b + sign(half) * max(abs(step), least);
    fb = f(b);
    steps = steps + 1;
end
end
