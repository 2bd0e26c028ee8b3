function [index, counts] = weighted_choices(weights, k)
%WEIGHTED_CHOICES  A column of K random positions, each as likely as its weight, and how often each was chosen.
edges = [0; cumsum(double(weights(:)), 1)];
if ~(edges(end) > 0) || any(weights(:) < 0)
    __fault__('stats:randsample:InvalidWeights', 'The weights must not be negative, and one must be positive.');
end
index = closed_bins(rand(k, 1), edges / edges(end));
counts = bin_counts(index, numel(weights));
end
