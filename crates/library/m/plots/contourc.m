function lines = contourc(varargin)
%CONTOURC  The level lines of Z, or of Z over X and Y, for a number of levels or the levels. Each line is a column
%   [level; count], followed by that many columns [x; y].
lines = __service__('contourc', 'pure', {'double(2,:)'}, varargin{:});
end
