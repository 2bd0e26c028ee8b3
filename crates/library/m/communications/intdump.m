function y = intdump(x, n)
%INTDUMP  The mean of each N samples of a vector, or of each column.
y = along_signals(@(v) mean(reshape(v, n, []), 1).', x, choose(isrow(x), numel(x), size(x, 1)) / n);
end
