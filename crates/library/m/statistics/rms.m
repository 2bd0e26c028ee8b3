function y = rms(x, varargin)
%RMS  The root of the mean square. Takes the arguments of mean.
y = root(mean(abs_squared(as_float(x)), varargin{:}));
end
