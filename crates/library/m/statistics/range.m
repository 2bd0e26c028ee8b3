function r = range(x, varargin)
%RANGE  The largest minus the smallest element. Takes DIM.
[low, high] = bounds(x, varargin{:});
r = high - low;
end
