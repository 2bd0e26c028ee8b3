function [system, denominator] = series(varargin)
%SERIES  The model of the first followed by the second. Each may be a numerator and a denominator.
[first, second] = two_systems(varargin{:});
[system, denominator] = as_asked(second * first, nargout);
end
