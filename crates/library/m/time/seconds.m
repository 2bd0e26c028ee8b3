function y = seconds(x)
%SECONDS  A duration of so many seconds, or the seconds in a duration.
y = in_unit(x, 1, 's');
end
