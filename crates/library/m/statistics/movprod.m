function y = movprod(x, varargin)
%MOVPROD  Products over a sliding window. Takes the arguments of movsum.
y = moving(@(window) prod(window, 1, nan_flag('includenan', varargin{:})), as_float(x), varargin{:});
end
