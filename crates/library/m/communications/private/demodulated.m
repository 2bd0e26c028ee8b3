function x = demodulated(y, points, varargin)
%DEMODULATED  The symbol of the nearest of the POINTS to each Y; its bits with 'OutputType', 'bit'.
x = reshape(dsearchn([real(points), imag(points)], [real(y(:)), imag(y(:))]) - 1, size(y));
kind = option_value('outputtype', 'integer', varargin{:});
if is_option(kind, 'bit')
    x = int2bit(x, log2(numel(points)));
elseif ~is_option(kind, 'integer')
    __fault__('fauve:demodulate:output', 'Likelihood ratios are not supported.');
end
end
