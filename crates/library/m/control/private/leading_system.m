function [system, rest] = leading_system(varargin)
%LEADING_SYSTEM  The model among the first arguments: itself, a numerator and a denominator, or A, B, C and D.
if isobject(varargin{1})
    [system, rest] = deal(varargin{1}, varargin(2:end));
elseif nargin >= 4 && issquare(varargin{1}) && size(varargin{2}, 1) == size(varargin{1}, 1) && ...
        size(varargin{3}, 2) == size(varargin{1}, 1) && ...
        isequal(size(varargin{4}), [size(varargin{3}, 1), size(varargin{2}, 2)])
    [system, rest] = deal(ss(varargin{1:4}), varargin(5:end));
else
    [system, rest] = deal(tf(varargin{1:2}), varargin(3:end));
end
end
