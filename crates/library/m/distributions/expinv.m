function x = expinv(p, varargin)
%EXPINV  The inverse of expcdf.
x = wblinv(p, parameter(1, 1, varargin{:}), 1);
end
