function D = field_derivatives(varargin)
%FIELD_DERIVATIVES  D{I}{J} is the derivative of component I along x, y or z, from the arguments of divergence.
n = choose(nargin == 3 || nargin == 6, 3, 2);
points = {};
for k = coder.unroll(1:nargin - n)
    points{k} = grid_vector(varargin{k}, choose(k <= 2, 3 - k, k));
end
D = {};
for k = coder.unroll(1:n)
    along = {};
    [along{1:n}] = gradient(varargin{nargin - n + k}, points{:});
    D{k} = along;
end
end
