function [number, name] = weekday(dates, form)
%WEEKDAY  The day of the week, from 1 for Sunday, and its name, which is whole if FORM is 'long'.
if ~isnumeric(dates)
    dates = datenum(dates);
end
number = mod(floor(dates) - 2, 7) + 1;
if nargout > 1
    name = datestr(dates(:), choose(nargin > 1 && strcmp(form, 'long'), 'dddd', 'ddd'));
end
end
