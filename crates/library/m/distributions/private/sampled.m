function x = sampled(draw, count, varargin)
%SAMPLED  An array of DRAW(parameters), in order. The first COUNT further arguments are those, and the rest its size.
parameters = varargin(1:count);
shape = draw_shape(count, varargin{:});
for k = coder.unroll(1:count)
    parameters{k} = double(parameters{k}) + shape;
end
x = shape;
for j = 1:numel(x)
    values = {};
    for k = coder.unroll(1:count)
        values{k} = parameters{k}(j);
    end
    x(j) = draw(values{:});
end
end
