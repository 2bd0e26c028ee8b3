function [group, varargout] = findgroups(varargin)
%FINDGROUPS  Numbers the distinct values of a vector, or the combinations of several, in order; NaN has no group.
%   Further results are each group's values.
%#preallocated
%#keeps-strings
codes = zeros(numel(varargin{1}), nargin);
is_known = true(size(codes, 1), 1);
for k = 1:nargin
    [~, ~, codes(:, k)] = unique(varargin{k});
    is_known = is_known & ~ismissing(varargin{k}(:));
end
known = find(is_known);
[~, first, number] = unique(codes(known, :), 'rows');
group = NaN(size(varargin{1}));
group(known) = number;
for k = coder.unroll(1:nargout - 1)
    varargout{k} = varargin{k}(known(first));
end
end
