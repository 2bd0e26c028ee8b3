function reach = absolute_tolerance(items, varargin)
%ABSOLUTE_TOLERANCE  How far apart equal numbers may be in each column of ITEMS, by the options of uniquetol.
tolerance = choose(isa(items, 'single'), 1e-6, 1e-12);
if nargin > 1 && ~ischar(varargin{1})
    tolerance = varargin{1};
end
largest = max([zeros(1, size(items, 2)); abs(items) .* isfinite(items)], [], 1);
reach = tolerance * option_value('datascale', largest, varargin{:});
end
