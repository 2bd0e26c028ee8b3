function c = le(a, b)
%LE  The operator, on the numbers that members of an enumeration stand for.
c = le(member_number(a), member_number(b));
end
