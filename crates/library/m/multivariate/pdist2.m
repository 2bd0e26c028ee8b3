function [D, index] = pdist2(X, Y, varargin)
%PDIST2  The distance from each row of X to each row of Y, by a metric of pdist.
%   'Smallest' or 'Largest', K keeps so many for each row of Y, and gives their rows of X too.
is_limited = has_option('smallest', varargin{:}) || has_option('largest', varargin{:});
D = row_distances(X, Y, X, varargin{1:end - 2 * is_limited});
if has_option('smallest', varargin{:})
    [D, index] = mink(D, varargin{end}, 1);
elseif is_limited
    [D, index] = maxk(D, varargin{end}, 1);
end
end
