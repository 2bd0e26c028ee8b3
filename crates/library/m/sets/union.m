function [c, ia, ib] = union(a, b, varargin)
%UNION  The distinct elements of A and B together, and where they are. Takes 'stable' and 'rows'.
%#keeps-strings
[p, q, flags] = set_operands(a, b, varargin{:});
[c, first] = unique([p; q], flags{:}, order_flag(varargin{:}));
c = set_result(c, a, b, flags, isrow(a) && isrow(b));
ia = first(first <= size(p, 1), 1);
ib = first(first > size(p, 1), 1) - size(p, 1);
end
