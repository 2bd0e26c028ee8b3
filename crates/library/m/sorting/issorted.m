function tf = issorted(x, varargin)
%ISSORTED  Whether X is in order along DIM: 'ascend' (the default), 'descend' or 'monotonic'.
%   With 'strict' before the word, no element may repeat. 'rows' asks as issortedrows does.
if has_option('rows', varargin{:})
    tf = issortedrows(x);
    return;
end
dim = __dim__(x);
if nargin > 1 && ~ischar(varargin{1})
    dim = varargin{1};
end
direction = 'ascend';
if nargin > 1 && ischar(varargin{end})
    direction = varargin{end};
end
if ~has_option(direction, 'ascend', 'descend', 'monotonic', 'strictascend', 'strictdescend', 'strictmonotonic')
    __fault__('MATLAB:issorted:badDirection', 'The direction is not known.');
end
is_strict = has_option(direction, 'strictascend', 'strictdescend', 'strictmonotonic');
rises = ~has_option(direction, 'descend', 'strictdescend');
falls = ~has_option(direction, 'ascend', 'strictascend');
in_order = @(v) (rises && ascends(v, is_strict)) || (falls && ascends(flipud(v), is_strict));
if iscell(x)
    tf = in_order(x(:));
else
    tf = all(__along__(in_order, x, dim), 'all');
end
end

function tf = ascends(v, is_strict)
tf = true;
for k = 2:numel(v)
    tf = tf && choose(is_strict, precedes(v(k - 1), v(k)), ~precedes(v(k), v(k - 1)));
end
end
