function e = mape(forecast, actual, varargin)
%MAPE  The mean absolute difference, in percent of ACTUAL. Takes the options of mean.
e = 100 * mean(abs((actual - forecast) ./ actual), varargin{:});
end
