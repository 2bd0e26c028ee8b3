function y = from_unit(x, name)
%FROM_UNIT  The intensities X, from 0 to 1, as an image of the class NAME. It undoes im2double.
y = __cast__(x, name);
if isinteger(y)
    low = double(intmin(name));
    y = __cast__(round(double(x) * (double(intmax(name)) - low)) + low, name);
end
end
