function [edges, gains, weights, is_odd] = band_table(edges, gains, varargin)
%BAND_TABLE  A column of two edges and two gains, and a weight, for each band that firls or firpm is given.
if mod(numel(edges), 2) ~= 0 || numel(edges) ~= numel(gains) || ~issorted(edges(:))
    __fault__('signal:firls:InvalidFreqVec', 'There must be pairs of rising frequencies, and a gain for each.');
elseif has_option('differentiator', varargin{:}) || has_option('d', varargin{:})
    __fault__('fauve:fir:differentiator', 'Differentiators are not supported.');
end
edges = reshape(edges, 2, []);
gains = reshape(gains, 2, []);
weights = reshape(parameter(1, 1, varargin{:}), 1, []) .* ones(1, size(edges, 2));
is_odd = has_option('hilbert', varargin{:}) || has_option('h', varargin{:});
end
