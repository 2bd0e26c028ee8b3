function y = cummin(x, varargin)
%CUMMIN  The smallest element so far. Takes DIM, 'reverse' and 'includenan'.
y = cumulative(@(a, b) min(a, b, nan_flag('omitnan', varargin{:})), x, varargin{:});
end
