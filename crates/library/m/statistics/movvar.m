function y = movvar(x, span, varargin)
%MOVVAR  Variances over a sliding window. MOVVAR(X, K, W, ...) takes W as var does, and the rest as movsum.
options = varargin;
weight = 0;
if nargin > 2 && ~ischar(varargin{1})
    weight = varargin{1};
    options = varargin(2:end);
end
y = moving(@(window) var(window, weight, 1, nan_flag('includenan', options{:})), as_float(x), span, options{:});
end
