function y = fir(x, h)
%FIR  Filters x with the taps h. The first outputs, which lack a full window, are zero.
y = zeros(size(x));
for n = numel(h):numel(x)
    acc = 0;
    for k = 1:numel(h)
        acc = acc + h(k) * x(n - k + 1);
    end
    y(n) = acc;
end
end
