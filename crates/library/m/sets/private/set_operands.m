function [p, q, flags] = set_operands(a, b, varargin)
%SET_OPERANDS  Two sets with one item to a row, and a cell that holds 'rows' if the options do.
varargin = spelled_out({'rows', 'sorted', 'stable'}, varargin{:});
by_rows = has_option('rows', varargin{:});
p = set_items(a, b, by_rows);
q = set_items(b, a, by_rows);
if by_rows
    flags = {'rows'};
else
    flags = {};
end
end
