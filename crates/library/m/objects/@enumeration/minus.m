function c = minus(a, b)
%MINUS  The operator, on the numbers that members of an enumeration stand for.
c = minus(member_number(a), member_number(b));
end
