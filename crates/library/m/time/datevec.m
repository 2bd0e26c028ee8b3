function [year, month, day, hour, minute, second] = datevec(dates, varargin)
%DATEVEC  Serial day numbers or texts as rows [year month day hour minute second], or as six outputs.
%   DATEVEC(TEXT, FORMAT, PIVOT) takes a format of datestr, and the first year that two digits may mean.
if isnumeric(dates)
    [parts, shape] = deal(date_parts(double(dates(:))), size(dates));
else
    parts = read_dates(dates, varargin{:});
    shape = [size(parts, 1), 1];
end
if nargout <= 1
    year = parts;
else
    part = @(k) reshape(parts(:, k), shape);
    [year, month, day, hour, minute, second] = deal(part(1), part(2), part(3), part(4), part(5), part(6));
end
end
