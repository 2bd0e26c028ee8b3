function valid = isvalid(h)
%ISVALID  Which graphics objects have not been deleted.
valid = isgraphics(h);
end
