function tf = isequal(a, b, varargin)
%ISEQUAL  Whether all arguments have the same size and values, whatever their numeric classes. NaN equals nothing.
tf = same_values(a, b, false);
for k = 1:numel(varargin)
    tf = tf && same_values(a, varargin{k}, false);
end
end
