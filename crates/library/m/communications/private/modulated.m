function y = modulated(x, points, varargin)
%MODULATED  The POINTS of the symbols X, which with 'InputType', 'bit' are spelled down each column.
if is_option(option_value('inputtype', 'integer', varargin{:}), 'bit')
    x = bit2int(x, log2(numel(points)));
end
y = reshape(points(double(x) + 1), size(x));
end
