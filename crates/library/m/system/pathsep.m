function c = pathsep()
%PATHSEP  The character between the entries of a search path.
c = ':';
end
