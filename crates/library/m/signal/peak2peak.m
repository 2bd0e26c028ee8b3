function r = peak2peak(x, varargin)
%PEAK2PEAK  The largest minus the smallest element. Takes DIM.
r = range(x, varargin{:});
end
