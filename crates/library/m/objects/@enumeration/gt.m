function c = gt(a, b)
%GT  The operator, on the numbers that members of an enumeration stand for.
c = gt(member_number(a), member_number(b));
end
