function x = idst(y, varargin)
%IDST  The inverse of dst.
x = dst(y, varargin{:});
x = x * 2 / (choose(isrow(x), numel(x), size(x, 1)) + 1);
end
