function [x, order] = ascending_points(x, count)
%ASCENDING_POINTS  The COUNT distinct points X as a sorted column, and where each came from.
x = as_float(x(:));
if numel(x) ~= count
    __fault__('MATLAB:interp1:YInvalidNumRows', 'There must be one sample for each point.');
elseif count < 2
    __fault__('MATLAB:interp1:NotEnoughPts', 'Interpolation needs at least two points.');
end
order = (1:numel(x))';
if ~all(x(2:end) > x(1:end - 1))
    [x, order] = sort(x, 1);
    if ~all(x(2:end) > x(1:end - 1))
        __fault__('MATLAB:griddedInterpolant:NonUniqueCompVecsPtsErrId', 'Sample points must be unique.');
    end
end
end
