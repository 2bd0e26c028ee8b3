function c = mtimes(a, b)
%MTIMES  The operator, on the numbers that members of an enumeration stand for.
c = mtimes(member_number(a), member_number(b));
end
