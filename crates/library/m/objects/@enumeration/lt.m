function c = lt(a, b)
%LT  The operator, on the numbers that members of an enumeration stand for.
c = lt(member_number(a), member_number(b));
end
