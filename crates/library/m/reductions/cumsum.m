function y = cumsum(x, varargin)
%CUMSUM  Running sums. Takes DIM, 'reverse' and 'omitnan'.
y = cumulative(@plus, accumulator_values(x, 0, varargin{:}), varargin{:});
end
