function name = char(member)
%CHAR  The name of a member of an enumeration.
names = __members__(member);
name = names{__mark__(member)};
end
