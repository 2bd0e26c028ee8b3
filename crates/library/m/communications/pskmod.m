function y = pskmod(x, M, varargin)
%PSKMOD  The points of the symbols X among M on a circle, from a phase (0), in Gray order or with 'bin' in plain order.
y = modulated(x, psk_points(M, varargin{:}), varargin{:});
end
