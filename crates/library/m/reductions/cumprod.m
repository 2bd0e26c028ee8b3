function y = cumprod(x, varargin)
%CUMPROD  Running products. Takes DIM, 'reverse' and 'omitnan'.
y = cumulative(@times, accumulator_values(x, 1, varargin{:}), varargin{:});
end
