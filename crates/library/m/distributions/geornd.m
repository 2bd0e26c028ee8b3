function k = geornd(p, varargin)
%GEORND  Geometric random numbers, in the size of P or one that follows.
k = geoinv(rand(size(draw_shape(1, p, varargin{:}))), p);
end
