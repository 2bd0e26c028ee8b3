function [M, added] = vec2mat(v, columns, varargin)
%VEC2MAT  The vector V in rows of so many COLUMNS, filled up with a value (0), and how many were added.
added = mod(-numel(v), columns);
M = reshape([v(:); repmat(argument(1, 0, varargin{:}), added, 1)], columns, []).';
end
