function slopes = pchip_slopes(x, Y)
%PCHIP_SLOPES  Slopes at X with which a cubic through each column of Y is monotone wherever the data are.
coder.inline('never');
h = diff(x, 1, 1);
secants = diff(Y, 1, 1) ./ h;
slopes = __generate__(@(k, j) slope(h, secants, k, j), size(Y, 1), size(Y, 2));
end

function s = slope(h, secants, k, j)
%#unchecked
n = numel(h);
if n == 1
    s = secants(1, j);
elseif k == 1
    s = end_slope(h(1), h(2), secants(1, j), secants(2, j));
elseif k > n
    s = end_slope(h(n), h(n - 1), secants(n, j), secants(n - 1, j));
elseif sign(secants(k - 1, j)) * sign(secants(k, j)) > 0
    % A weighted harmonic mean.
    s = 3 * (h(k - 1) + h(k)) / ((2 * h(k) + h(k - 1)) / secants(k - 1, j) + (h(k) + 2 * h(k - 1)) / secants(k, j));
else
    s = zero_of(secants);
end
end

function s = end_slope(outer, inner, outer_secant, inner_secant)
s = ((2 * outer + inner) * outer_secant - outer * inner_secant) / (outer + inner);
if sign(s) ~= sign(outer_secant)
    s = zero_of(s);
elseif sign(outer_secant) ~= sign(inner_secant) && abs(s) > 3 * abs(outer_secant)
    s = 3 * outer_secant;
end
end
