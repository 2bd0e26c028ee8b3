function [dim, rest] = leading_dimension(x, varargin)
%LEADING_DIMENSION  The dimension that the first argument names, or the default one of X; and the arguments after it.
if nargin > 1 && ~ischar(varargin{1})
    dim = varargin{1};
    rest = varargin(2:end);
else
    dim = __dim__(x);
    rest = varargin;
end
end
