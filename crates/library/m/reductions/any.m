function tf = any(x, varargin)
%ANY  Whether some element is neither zero nor NaN. ANY(X, DIM) works along DIM: a number, a vector or 'all'.
if ~islogical(x)
    x = x ~= 0 & ~isnan(x);
end
if surely(isscalar(x))
    tf = x;
    return;
end
[x, dim] = reduced_dimension(x, varargin{:});
tf = __along__(@lane_any, x, dim);
end

function tf = lane_any(v)
tf = false;
parfor k = 1:numel(v)
    tf = tf | v(k);
end
end
