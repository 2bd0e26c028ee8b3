function varargout = designed_filter(z, p, k, edges, varargin)
%DESIGNED_FILTER  The results of butter for the analogue low-pass prototype with zeros Z, poles P and gain K.
varargin = spelled_out({'s', 'z', 'low', 'high', 'bandpass', 'stop'}, varargin{:});
is_analogue = has_option('s', varargin{:});
is_inverted = has_option('high', varargin{:}) || has_option('stop', varargin{:});
if any(edges(:) <= 0) || (~is_analogue && any(edges(:) >= 1))
    __fault__('signal:butter:FreqsMustBeWithinUnitInterval', 'A cutoff must be between 0 and 1.');
end
[z, p, k] = transformed(complex(z), complex(p), k, double(edges(:)), is_inverted, is_analogue);
if nargout == 3
    varargout = {z + 0, p + 0, k};
else
    varargout = {k * [zeros(1, numel(p) - numel(z)), real(expanded_roots(z))], real(expanded_roots(p))};
end
end

function [z, p, k] = transformed(z, p, k, edges, is_inverted, is_analogue)
coder.inline('never');
edges = choose(is_analogue, edges, tan(pi * edges / 2));
if is_inverted
    k = k * real(prod(-z, 1) / prod(-p, 1));
    [z, p] = deal([1 ./ z; zeros(numel(p) - numel(z), 1)], 1 ./ p);
end
width = choose(isscalar(edges), edges(1), edges(end) - edges(1));
excess = numel(p) - numel(z);
[z, p, k] = deal(z * width, p * width, k * width ^ excess);
if ~isscalar(edges)
    spread = @(r) sqrt(r .^ 2 / 4 - edges(1) * edges(2));
    z = [z / 2 + spread(z); z / 2 - spread(z); zeros(excess, 1)];
    p = [p / 2 + spread(p); p / 2 - spread(p)];
end
if ~is_analogue
    [z, p, k] = bilinear(z, p, k, 0.5);
end
end
