function y = rescale(x, varargin)
%RESCALE  Maps the range of X linearly onto [0, 1], or onto [L, U] with RESCALE(X, L, U). Takes 'InputMin', 'InputMax'.
varargin = spelled_out({'inputmin', 'inputmax'}, varargin{:});
x = as_float(x);
bottom = 0;
top = 1;
if nargin > 2 && ~ischar(varargin{1})
    [bottom, top] = varargin{1:2};
end
low = option_value('inputmin', min(x(:)), varargin{:});
high = option_value('inputmax', max(x(:)), varargin{:});
y = bottom + (top - bottom) .* ((clip(x, low, high) - low) ./ (high - low + (high == low)));
end
