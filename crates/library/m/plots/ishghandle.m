function valid = ishghandle(h)
%ISHGHANDLE  Which elements are handles of graphics objects that exist.
valid = isgraphics(h);
end
