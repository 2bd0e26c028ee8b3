function n = numunique(x, varargin)
%NUMUNIQUE  How many distinct elements there are, or with 'rows' distinct rows.
%#keeps-strings
[~, first] = unique(x, varargin{:});
n = numel(first);
end
