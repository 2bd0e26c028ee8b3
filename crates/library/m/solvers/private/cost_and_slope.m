function [cost, slope, calls] = cost_and_slope(evaluate, x)
%COST_AND_SLOPE  The scalar and its gradient, as a column, that EVALUATE gives in the manner of with_derivatives.
[cost, J, calls] = evaluate(x);
cost = scalar_value(@(value) value, cost);
slope = reshape(real(J), numel(x), 1);
end
