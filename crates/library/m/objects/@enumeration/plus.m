function c = plus(a, b)
%PLUS  The operator, on the numbers that members of an enumeration stand for.
c = plus(member_number(a), member_number(b));
end
