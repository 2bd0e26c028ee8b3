function y = hours(x)
%HOURS  A duration of so many hours, or the hours in a duration.
y = in_unit(x, 3600, 'h');
end
