function y = movmean(x, varargin)
%MOVMEAN  Means over a sliding window. Takes the arguments of movsum.
y = moving(@(window) mean(window, 1, nan_flag('includenan', varargin{:})), as_float(x), varargin{:});
end
