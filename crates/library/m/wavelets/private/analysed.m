function Y = analysed(X, h, dim)
%ANALYSED  Every second sample along DIM of X, extended symmetrically and filtered by H.
n = size(X, dim);
k = 1 - numel(h):n + numel(h) - 2;
count = floor((n + numel(h) - 1) / 2);
Y = __lanes__(@(v) polyphase(v(min(mod(k, 2 * n), mod(-1 - k, 2 * n)) + 1, 1), h(:), 1, 2, numel(h), count), ...
    as_float(X), dim, count);
end
