function y = in_unit(x, length, format)
%IN_UNIT  A duration of X units, each of LENGTH seconds; or how many of them the duration X is.
if isnumeric(x)
    y = duration(0, 0, length * x, 'Format', format);
else
    y = x.Seconds / length;
end
end
