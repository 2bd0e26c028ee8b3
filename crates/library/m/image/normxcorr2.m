function C = normxcorr2(template, A)
%NORMXCORR2  The correlation coefficient of a TEMPLATE with the image A at each offset where they overlap.
T = double(template) - mean2(template);
[down, across] = deal(ones(size(T, 1), 1), ones(1, size(T, 2)));
squares = conv2(down, across, double(A) .^ 2);
spread = root(max(squares - conv2(down, across, double(A)) .^ 2 / numel(T), 0) * sumsq(T(:), 1));
C = where(spread > 1e-7 * root(squares * sumsq(T(:), 1)), xcorr2(double(A), T) ./ spread, 0);
end
