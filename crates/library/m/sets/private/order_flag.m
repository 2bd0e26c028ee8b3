function flag = order_flag(varargin)
%ORDER_FLAG  'stable' if the options have it, and otherwise 'sorted'.
flag = choose(has_option('stable', varargin{:}), 'stable', 'sorted');
end
