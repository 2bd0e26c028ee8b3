function y = movmedian(x, varargin)
%MOVMEDIAN  Medians over a sliding window. Takes the arguments of movsum.
y = moving(@(window) median(window, 1, nan_flag('includenan', varargin{:})), x, varargin{:});
end
