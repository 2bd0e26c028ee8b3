function rmappdata(h, name)
%RMAPPDATA  Forgets a value that setappdata kept.
application_data('remove', h, name);
end
