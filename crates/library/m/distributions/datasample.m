function [y, index] = datasample(data, k, varargin)
%DATASAMPLE  K random elements of a vector or rows of a matrix, or slices along DIM. Takes 'Replace' and 'Weights'.
%#preallocated
varargin = spelled_out({'replace', 'weights'}, varargin{:});
dim = leading_dimension(data, varargin{:});
weights = option_value('weights', [], varargin{:});
replaces = option_value('replace', true, varargin{:});
if replaces || isempty(weights)
    index = randsample(size(data, dim), k, replaces, weights).';
else
    [~, index] = mink(-reallog(rand(1, numel(weights))) ./ weights(:).', k, 2);
end
y = take(data, index, dim);
end
