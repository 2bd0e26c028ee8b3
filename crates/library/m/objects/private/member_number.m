function x = member_number(x)
%MEMBER_NUMBER  The numbers of members of an enumeration, in the class that it inherits from. Others stay as they are.
if ~isenum(x)
    return;
end
for name = coder.unroll({'double', 'single', 'logical', 'int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64'})
    if isa(x, name{1})
        x = __cast__(double(x), name{1});
        return;
    end
end
__fault__('MATLAB:UndefinedFunction', 'This enumeration does not inherit from a numeric class, so its members are no numbers.');
end
