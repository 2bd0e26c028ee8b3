function tf = all(x, varargin)
%ALL  Whether no element is zero. ALL(X, DIM) works along DIM: a number, a vector or 'all'.
if ~islogical(x)
    x = x ~= 0;
end
if surely(isscalar(x))
    tf = x;
    return;
end
[x, dim] = reduced_dimension(x, varargin{:});
tf = __along__(@lane_all, x, dim);
end

function tf = lane_all(v)
tf = true;
parfor k = 1:numel(v)
    tf = tf & v(k);
end
end
