function H = freqresp(system, w)
%FREQRESP  The response of a model at the frequencies W, a page for each.
H = [];
for s = choose(system.Ts == 0, 1i * w(:).', exp(1i * w(:).' * abs(system.Ts)))
    value = evalfr(system, s);
    H = reshape([H(:); value(:)], size(value, 1), size(value, 2), []);
end
end
