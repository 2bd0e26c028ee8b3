function [parts, whole_days] = date_parts(days)
%DATE_PARTS  A row [year month day hour minute second] for each of a column of serial day numbers, to the millisecond.
%#preallocated
coder.inline('never');
parts = zeros(numel(days), 6);
whole_days = days;
for k = 1:numel(days)
    milliseconds = round(86400000 * days(k));
    whole = floor(milliseconds / 86400000);
    milliseconds = milliseconds - 86400000 * whole;
    year = floor(whole / 365.2425) + 1;
    year = year - (day_number(year, 1, 1) > whole);
    year = year - (day_number(year, 1, 1) > whole);
    month = floor((whole - day_number(year, 1, 1)) / 31) + 2;
    month = month - (day_number(year, month, 1) > whole);
    parts(k, :) = [year, month, whole - day_number(year, month, 0), floor(milliseconds / 3600000), ...
        mod(floor(milliseconds / 60000), 60), mod(milliseconds, 60000) / 1000];
    whole_days(k) = whole;
end
end
