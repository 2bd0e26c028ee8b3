function [start, step] = parfor_range(values)
% The first of the values of a parfor loop, and their step.
start = zero_of(values);
step = 1;
if numel(values) > 0
    start = values(1);
end
if numel(values) > 1
    step = double(values(2)) - double(values(1));
end
if step == 0 || any(double(values) ~= double(start) + (0:numel(values) - 1) * step)
    __fault__('MATLAB:parfor:InvalidRange', 'The range of a parfor loop must be consecutive integers.');
end
end
