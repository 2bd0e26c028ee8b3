function y = polyphase(x, h, p, q, skipped, count)
%POLYPHASE  Every Qth of the column X upsampled by P and filtered by H, COUNT in all, after SKIPPED ones.
coder.inline('never');
y = __generate__(@(k, ~) sample(x, h, p, skipped + (k - 1) * q), count, 1);
end

function y = sample(x, h, p, at)
%#unchecked
y = zero_of(x, h);
for k = max(ceil((at + 1 - numel(h)) / p), 0):min(floor(at / p), numel(x) - 1)
    y = y + x(k + 1) * h(at - k * p + 1);
end
end
