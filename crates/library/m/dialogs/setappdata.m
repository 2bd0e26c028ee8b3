function setappdata(h, name, value)
%SETAPPDATA  Keeps a value under a name, for a graphics object or for the root, 0.
application_data('set', h, name, value);
end
