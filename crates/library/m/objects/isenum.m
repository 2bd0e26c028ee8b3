function tf = isenum(x)
%ISENUM  Whether X holds members of an enumeration.
%#keeps-strings
tf = isobject(x) && ~isstring(x) && ~isempty(__members__(x));
end
