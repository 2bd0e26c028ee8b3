function position = __find_member__(names, numbers, wanted)
%__FIND_MEMBER__  The position of the member of an enumeration that has this name or number.
if isobject(wanted) || ischar(wanted)
    matches = strcmpi(names, char(wanted));
else
    matches = [numbers{:}] == wanted;
end
if ~any(matches)
    __fault__('MATLAB:class:InvalidEnum', 'The value is not a member of the enumeration.');
end
position = find(matches, 1);
end
