function y = minutes(x)
%MINUTES  A duration of so many minutes, or the minutes in a duration.
y = in_unit(x, 60, 'm');
end
