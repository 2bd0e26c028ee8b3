function gselect(index)
%GSELECT  Changes to the device with this number, counted from one. GPU arrays keep their values.
if __provided__('device')
    __service__('device_select', 'clock', {}, index);
elseif index ~= 1
    __fault__('parallel:gpu:device:InvalidIndex', 'There is no device {}.', index);
end
end
