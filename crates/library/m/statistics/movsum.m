function y = movsum(x, varargin)
%MOVSUM  Sums over a sliding window of K elements, or of [BEFORE AFTER] neighbours.
%   Takes DIM, 'omitnan' and 'SamplePoints'. 'Endpoints' is 'shrink', 'discard', 'fill' (with NaN) or a number.
y = moving(@(window) sum(window, 1, nan_flag('includenan', varargin{:})), as_float(x), varargin{:});
end
