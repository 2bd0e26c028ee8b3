function text = datestr(dates, format, varargin)
%DATESTR  Serial day numbers, clock rows or texts as a row of text each. FORMAT is a number from 0 to 31, or text
%   made of yyyy, yy, QQ, mmmm, mmm, mm, m, dddd, ddd, dd, d, HH, MM, SS, FFF and AM or PM.
if ~isnumeric(dates) || size(dates, 2) == 6 && all(dates(:, 2) >= 1 & dates(:, 2) <= 12 & dates(:, 1) < 1e4)
    days = datenum(dates);
else
    days = double(dates(:));
end
if nargin < 2 || isequal(format, -1) || isempty(format)
    format = choose(all(days == floor(days)), 1, choose(all(floor(days) == 0), 16, 0));
end
[parts, whole_days] = date_parts(days);
texts = __service__('spell_dates', 'pure', {'cell(:,1){char(1,:)}'}, [parts, weekday(whole_days)], format);
text = stack_rows(texts, true);
end
