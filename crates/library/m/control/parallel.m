function [system, denominator] = parallel(varargin)
%PARALLEL  The sum of two models. Each may be a numerator and a denominator.
[first, second] = two_systems(varargin{:});
[system, denominator] = as_asked(first + second, nargout);
end
