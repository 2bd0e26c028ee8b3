function [x, Y] = ascending_samples(x, Y)
%ASCENDING_SAMPLES  The distinct points X as a sorted column, with the rows of Y in the same order.
[x, order] = ascending_points(x, size(Y, 1));
Y = as_float(Y(order, :));
end
