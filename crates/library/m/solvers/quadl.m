function q = quadl(varargin)
%QUADL  The same as quad.
q = quad(varargin{:});
end
