function c = times(a, b)
%TIMES  The operator, on the numbers that members of an enumeration stand for.
c = times(member_number(a), member_number(b));
end
