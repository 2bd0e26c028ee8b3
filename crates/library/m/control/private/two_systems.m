function [first, second, rest] = two_systems(varargin)
%TWO_SYSTEMS  The two models or gains that come first, or those of two numerators and denominators.
if isobject(varargin{1}) || isobject(varargin{2})
    [first, second, rest] = deal(varargin{1:2}, varargin(3:end));
else
    [first, second, rest] = deal(tf(varargin{1:2}), tf(varargin{3:4}), varargin(5:end));
end
end
