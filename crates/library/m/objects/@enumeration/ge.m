function c = ge(a, b)
%GE  The operator, on the numbers that members of an enumeration stand for.
c = ge(member_number(a), member_number(b));
end
