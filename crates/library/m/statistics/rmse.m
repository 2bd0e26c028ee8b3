function e = rmse(forecast, actual, varargin)
%RMSE  The root of the mean squared difference. Takes the options of mean.
e = rms(forecast - actual, varargin{:});
end
