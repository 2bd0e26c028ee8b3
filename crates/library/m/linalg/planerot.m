function [G, y] = planerot(x)
%PLANEROT  The rotation G for which Y = G * X has a zero for its second element.
if ~iscolumn(x) || numel(x) ~= 2
    __fault__('MATLAB:planerot:InputSizeInvalid', 'The argument must be a column of two elements.');
end
G = eye(2, class(x));
y = x;
if x(2) ~= 0
    r = hypot(x(1), x(2));
    G = [conj(x(1)), conj(x(2)); -x(2), x(1)] / r;
    y = [r; 0];
end
end
