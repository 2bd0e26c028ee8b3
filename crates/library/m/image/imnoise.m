function J = imnoise(I, varargin)
%IMNOISE  Adds noise to an image: 'gaussian' with a mean (0) and variance (0.01), 'salt & pepper' with a density
%   (0.05), 'speckle' with a variance (0.05), or 'poisson'.
kind = completed(argument(1, 'gaussian', varargin{:}), {'gaussian', 'salt & pepper', 'speckle', 'poisson'});
x = im2double(I);
if is_option(kind, 'gaussian')
    x = x + argument(2, 0, varargin{:}) + realsqrt(argument(3, 0.01, varargin{:})) * randn(size(x));
elseif is_option(kind, 'salt & pepper')
    density = argument(2, 0.05, varargin{:});
    draw = rand(size(x));
    x = where(draw < density, double(draw >= density / 2), x);
elseif is_option(kind, 'speckle')
    x = x + realsqrt(12 * argument(2, 0.05, varargin{:})) * x .* (rand(size(x)) - 0.5);
elseif is_option(kind, 'poisson')
    photons = choose(isinteger(I), diff(getrangefromclass(I)), choose(isa(I, 'single'), 1e6, 1e12));
    x = poissrnd(x * photons) / photons;
else
    __fault__('fauve:imnoise:kind', 'This kind of noise is not supported.');
end
J = from_unit(clip(x, 0, 1), class(I));
end
