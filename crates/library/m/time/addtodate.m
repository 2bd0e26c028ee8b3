function days = addtodate(days, count, unit)
%ADDTODATE  A serial day number after COUNT of 'year', 'month', 'day', 'hour', 'minute', 'second' or 'millisecond'.
if strcmp(unit, 'year') || strcmp(unit, 'month')
    [year, month, day] = datevec(days);
    months = 12 * year + month - 1 + count * choose(strcmp(unit, 'year'), 12, 1);
    [year, month] = deal(floor(months / 12), mod(months, 12) + 1);
    days = day_number(year, month, min(day, eomday(year, month))) + mod(days, 1);
    return;
end
per_day = [1, 24, 1440, 86400, 86400000] * strcmp(unit, {'day'; 'hour'; 'minute'; 'second'; 'millisecond'});
if per_day == 0
    __fault__('MATLAB:addtodate:InvalidDateField', 'The unit of time is not known.');
end
days = days + count / per_day;
end
