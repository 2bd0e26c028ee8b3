function [y, filled] = fillmissing(x, method, varargin)
%FILLMISSING  Replaces NaN along DIM by a METHOD of interp1, by 'constant', V, or by 'movmean' or 'movmedian', WINDOW.
%   Takes 'SamplePoints', and 'EndValues': 'extrap', 'none', 'previous', 'next', 'nearest' or a number.
if has_option('maxgap', varargin{:}) || has_option('missinglocations', varargin{:})
    __fault__('fauve:fillmissing:option', 'This option is not supported.');
end
given = leading_values(varargin{:});
has_parameter = has_option(method, 'constant', 'movmean', 'movmedian');
dim = __dim__(x);
if numel(given) > has_parameter
    dim = given{end};
end
points = option_value('samplepoints', 1:size(x, dim), varargin{:});
if is_option(method, 'constant')
    y = where(isnan(x), __cast__(choose(dim == 1, given{1}(:).', given{1}(:)), class(x)), x);
elseif has_parameter
    average = choose(is_option(method, 'movmean'), @movmean, @movmedian);
    y = where(isnan(x), average(x, given{1}, dim, 'omitnan', 'SamplePoints', points), x);
else
    y = __lanes__(@(lane) interpolated_gaps(lane, points(:), method), x, dim);
end
ends = option_value('endvalues', 'extrap', varargin{:});
if ~is_option(ends, 'extrap')
    is_end = cumsum(~isnan(x), dim) == 0 | cumsum(~isnan(x), dim, 'reverse') == 0;
    if ~ischar(ends)
        y(is_end) = ends;
    elseif is_option(ends, 'none')
        y(is_end) = NaN;
    else
        y = where(is_end, __lanes__(@(lane) interpolated_gaps(lane, points(:), ends), x, dim), y);
    end
end
filled = isnan(x) & ~isnan(y);
end
