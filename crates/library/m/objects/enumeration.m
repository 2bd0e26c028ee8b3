function [members, names] = enumeration(class)
%ENUMERATION  The members of an enumeration and their names, as columns. It is given by its name or a member.
[names, ~, members] = __members__(class);
[members, names] = deal(vertcat(members{:}), names(:));
end
