function reduced = minreal(system, varargin)
%MINREAL  A model with one input and output, without the poles and zeros that agree within a tolerance (sqrt(eps)).
[z, p, k] = zpkdata(system, 'v');
kept = z(1:0, 1);
for candidate = z.'
    [gap, at] = min([abs(p - candidate); Inf]);
    if gap <= argument(1, sqrt(eps), varargin{:}) * max(abs(candidate), 1)
        p = p([1:at - 1, at + 1:end], 1);
    else
        kept = [kept; candidate];
    end
end
[numerator, denominator] = zp2tf(kept, p, k);
reduced = rational_like(numerator, denominator, system);
end
