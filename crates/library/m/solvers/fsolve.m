function [x, fx, flag, output, J] = fsolve(f, start, options, varargin)
%FSOLVE  A point near START where the vector function F is zero. FLAG is -2 if only a minimum of its norm is found.
if nargin < 3
    options = [];
end
f = fcnchk(f);
[x, r, J, flag, output] = least_squares_search(@(z) f(z, varargin{:}), start, [], [], options);
if sumsq(r, 1) <= setting(options, 'TolFun', 1e-6) ^ 2 || (flag > 0 && sumsq(r, 1) <= 1e-6)
    flag = 1;
elseif flag > 0
    flag = -2;
end
if nargout > 1
    fx = f(x, varargin{:});
end
end
