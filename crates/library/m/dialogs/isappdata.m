function found = isappdata(h, name)
%ISAPPDATA  Whether setappdata has kept a value under this name.
found = application_data('has', h, name);
end
