function tf = isequaln(a, b, varargin)
%ISEQUALN  As isequal, but NaN equals NaN.
tf = same_values(a, b, true);
for k = 1:numel(varargin)
    tf = tf && same_values(a, varargin{k}, true);
end
end
