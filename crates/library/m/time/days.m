function y = days(x)
%DAYS  A duration of so many days of 24 hours, or the days in a duration.
y = in_unit(x, 86400, 'd');
end
