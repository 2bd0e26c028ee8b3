function shape = draw_shape(count, varargin)
%DRAW_SHAPE  Zeros in the size that follows the first COUNT further arguments, or else in their common size.
shape = zeros(varargin{count + 1:end});
for k = coder.unroll(1:count)
    shape = shape + zeros(size(varargin{k}));
end
end
