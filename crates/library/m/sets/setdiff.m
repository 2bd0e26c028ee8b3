function [c, ia] = setdiff(a, b, varargin)
%SETDIFF  The distinct elements of A that are not in B, and where they are. Takes 'stable' and 'rows'.
%#keeps-strings
[p, q, flags] = set_operands(a, b, varargin{:});
[c, ia] = unique(p, flags{:}, order_flag(varargin{:}));
kept = ~ismember(c, q, flags{:});
c = set_result(c(kept, :), a, b, flags, isrow(a));
ia = ia(kept, 1);
end
