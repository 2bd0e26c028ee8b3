function X = synthesised(Y, h, dim, count)
%SYNTHESISED  The middle COUNT samples along DIM of Y, upsampled and filtered by H; by default all that are determined.
count = argument(1, 2 * size(Y, dim) - numel(h) + 2, count);
skipped = floor((2 * size(Y, dim) + numel(h) - 2 - count(1)) / 2);
X = __lanes__(@(v) polyphase(v, h(:), 2, 1, skipped, count(1)), as_float(Y), dim, count(1));
end
