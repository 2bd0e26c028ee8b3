function pp = fnder(pp, varargin)
%FNDER  The derivative of a piecewise polynomial, of an order (1).
pp = ppder(pp, varargin{:});
end
