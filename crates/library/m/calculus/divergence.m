function d = divergence(varargin)
%DIVERGENCE  Of a field (U, V) or (U, V, W) on a grid, whose coordinates X, Y or X, Y, Z may come first.
D = field_derivatives(varargin{:});
d = D{1}{1} + D{2}{2};
if numel(D) == 3
    d = d + D{3}{3};
end
end
