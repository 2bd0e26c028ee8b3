function [c, ia, ib] = setxor(a, b, varargin)
%SETXOR  The distinct elements that are in just one of A and B, and where they are. Takes 'stable' and 'rows'.
%#keeps-strings
[p, q, flags] = set_operands(a, b, varargin{:});
[~, ia] = setdiff(p, q, varargin{:});
[~, ib] = setdiff(q, p, varargin{:});
c = set_result(unique([p(ia, :); q(ib, :)], flags{:}, order_flag(varargin{:})), a, b, flags, isrow(a) && isrow(b));
end
