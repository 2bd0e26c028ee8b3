function valid = ishandle(h)
%ISHANDLE  Which elements are handles of graphics objects that exist.
valid = isgraphics(h);
end
