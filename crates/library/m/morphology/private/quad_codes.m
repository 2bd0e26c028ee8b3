function codes = quad_codes(BW)
%QUAD_CODES  For each 2-by-2 block of the zero-padded BW: how many pixels are set, but 5 for two on a diagonal.
P = double(padarray(BW ~= 0, [1, 1]));
[a, b, c, d] = deal(P(1:end - 1, 1:end - 1), P(2:end, 1:end - 1), P(1:end - 1, 2:end), P(2:end, 2:end));
codes = a + b + c + d + 3 * (a == d & b == c & a ~= b);
end
