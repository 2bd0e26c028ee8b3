function y = expand(x, varargin)
%EXPAND  X with its extents of one stretched to the given extents.
y = __map__(@(element, ~) element, x, __full__(false, varargin{:}));
end
