function s = lane_sum(v)
%LANE_SUM  The sum of a numeric column, in its class.
% Adding zero gives fixed-point numbers the format of their sums.
s = __cast__(0, class(v)) + 0;
if isinteger(v)
    % Saturation makes the order matter.
    for k = 1:numel(v)
        s = s + v(k);
    end
else
    parfor k = 1:numel(v)
        s = s + v(k);
    end
end
end
