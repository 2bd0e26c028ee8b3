function value = getappdata(h, name)
%GETAPPDATA  The value that setappdata kept, or [].
value = application_data('get', h, name);
end
