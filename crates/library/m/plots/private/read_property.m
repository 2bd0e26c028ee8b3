function value = read_property(h, name)
%READ_PROPERTY  What the compiler makes of h.Name, where h is a double.
results = graphics(1, property_type(name), 'read', h, name);
value = results{1};
end
