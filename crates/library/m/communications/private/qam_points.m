function points = qam_points(M, varargin)
%QAM_POINTS  A column with the point of each symbol of a rectangular constellation, by the options of qammod.
bits = log2(M);
if bits ~= fix(bits) || (mod(bits, 2) == 1 && M > 8)
    __fault__('fauve:qammod:cross', 'Only rectangular constellations are supported.');
end
rows = 2 ^ floor(bits / 2);
[column, row] = deal(floor((0:M - 1)' / rows), mod((0:M - 1)', rows));
if ~has_option('bin', varargin{:})
    [column, row] = deal(gray_decoded(column), gray_decoded(row));
end
points = complex(2 * column + 1 - M / rows, rows - 1 - 2 * row);
if option_value('unitaveragepower', false, varargin{:})
    points = points / rms(points, 1);
end
end
