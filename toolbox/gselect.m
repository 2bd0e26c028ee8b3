function gselect(index)
%GSELECT  Changes to the device with this number, counted from one. GPU arrays keep their values.
fauve_engine('select', double(index));
end
