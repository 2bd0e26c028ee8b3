function y = cummax(x, varargin)
%CUMMAX  The largest element so far. Takes DIM, 'reverse' and 'includenan'.
y = cumulative(@(a, b) max(a, b, nan_flag('omitnan', varargin{:})), x, varargin{:});
end
