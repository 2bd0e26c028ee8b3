function Y = along_signals(f, x, count)
%ALONG_SIGNALS  F of a vector, or of each column of a matrix; it gives COUNT samples.
Y = __lanes__(f, x, choose(isrow(x), 2, 1), count);
end
