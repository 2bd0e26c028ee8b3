function [c, ia, ib] = intersect(a, b, varargin)
%INTERSECT  The distinct elements that are in both A and B, and where they are. Takes 'stable' and 'rows'.
%#keeps-strings
[p, q, flags] = set_operands(a, b, varargin{:});
[c, ia] = unique(p, flags{:}, order_flag(varargin{:}));
[shared, ib] = ismember(c, q, flags{:});
c = set_result(c(shared, :), a, b, flags, isrow(a) && isrow(b));
ia = ia(shared, 1);
ib = ib(shared, 1);
end
