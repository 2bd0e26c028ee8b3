function [low, high] = bounds(x, varargin)
%BOUNDS  The smallest and the largest elements. Takes DIM and 'includenan', as min does.
if nargin == 1
    low = min(x);
    high = max(x);
else
    low = min(x, [], varargin{:});
    high = max(x, [], varargin{:});
end
end
