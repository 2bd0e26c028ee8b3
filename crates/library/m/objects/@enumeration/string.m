function names = string(members)
%STRING  The names of members of an enumeration.
names = __members__(members);
names = __strings__(reshape(names(__mark__(members)), size(members)));
end
