function y = movmad(x, varargin)
%MOVMAD  Median absolute deviations over a sliding window. Takes the arguments of movsum.
flag = nan_flag('includenan', varargin{:});
y = moving(@(window) median(abs(window - median(window, 1, flag)), 1, flag), as_float(x), varargin{:});
end
