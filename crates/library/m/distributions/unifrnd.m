function x = unifrnd(a, b, varargin)
%UNIFRND  Uniform random numbers from A to B, in their size or one that follows.
x = unifinv(rand(size(draw_shape(2, a, b, varargin{:}))), a, b);
end
