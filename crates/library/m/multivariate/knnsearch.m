function [index, D] = knnsearch(X, Y, varargin)
%KNNSEARCH  For each row of Y, the 'K' (1) nearest rows of X and their distances. Takes a 'Distance' of pdist, and 'P'.
%#preallocated
check_names({'k', 'distance', 'p', 'cov', 'scale', 'nsmethod', 'bucketsize'}, varargin{:});
k = min(option_value('k', 1, varargin{:}), size(X, 1));
[index, D] = deal(zeros(size(Y, 1), k));
% In batches, so that not all the distances are held at once.
for first = 1:256:size(Y, 1)
    rows = first:min(first + 255, size(Y, 1));
    distances = row_distances(X, Y(rows, :), X, option_value('distance', [], varargin{:}), ...
        option_value('p', option_value('cov', option_value('scale', [], varargin{:}), varargin{:}), varargin{:}));
    if k == 1
        [nearest, at] = min(distances, [], 1);
    else
        [nearest, at] = mink(distances, k, 1);
    end
    [D(rows, :), index(rows, :)] = deal(nearest.', at.');
end
end
