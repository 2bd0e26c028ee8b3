function [in_phase, quadrature, bell] = gauspuls(t, varargin)
%GAUSPULS  GAUSPULS(T, FC, BW, LEVEL) is a Gaussian pulse at the frequency FC (1000), whose bandwidth at a LEVEL (-6)
%   in decibels is the fraction BW (0.5).
centre = argument(1, 1000, varargin{:});
level = reallog(db2mag(argument(3, -6, varargin{:})));
bell = exp((pi * centre * argument(2, 0.5, varargin{:}) * t) .^ 2 / (4 * level));
in_phase = bell .* cos(2 * pi * centre * t);
quadrature = bell .* sin(2 * pi * centre * t);
end
