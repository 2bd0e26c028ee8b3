function y = rectpulse(x, n)
%RECTPULSE  Repeats each sample of a vector, or each row, N times.
y = repelem(x, choose(isrow(x), 1, n), choose(isrow(x), n, 1));
end
