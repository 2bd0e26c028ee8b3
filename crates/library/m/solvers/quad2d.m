function q = quad2d(varargin)
%QUAD2D  The same as integral2.
q = integral2(varargin{:});
end
