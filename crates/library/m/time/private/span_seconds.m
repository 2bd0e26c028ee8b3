function s = span_seconds(span)
%SPAN_SECONDS  The seconds in a duration, or in a number of days.
if isnumeric(span)
    s = 86400 * span;
else
    s = span.Seconds;
end
end
