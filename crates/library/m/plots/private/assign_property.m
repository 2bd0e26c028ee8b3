function assign_property(h, name, value)
%ASSIGN_PROPERTY  What the compiler makes of h.Name = value, where h is a double.
graphics(0, '', 'assign', h, name, value);
end
