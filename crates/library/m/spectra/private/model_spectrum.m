function [P, f] = model_spectrum(a, variance, varargin)
%MODEL_SPECTRUM  The density of white noise of a VARIANCE through the filter 1 / A, by the options of pburg.
given = leading_values(varargin{:});
rate = argument(2, choose(numel(given) > 1, 1, 2 * pi), given{:});
[S, f, ~, scales] = segment_spectra(a(:), isreal(a), ones(numel(a), 1), 0, argument(1, 256, given{:}), rate, ...
    varargin{numel(given) + 1:end});
P = variance * numel(a) * scales ./ abs_squared(S);
end
