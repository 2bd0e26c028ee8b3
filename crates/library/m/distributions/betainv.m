function x = betainv(p, a, b)
%BETAINV  The inverse of betacdf.
x = where_valid(@betaincinv, @(~, a, b) a > 0 && b > 0, p, a, b);
end
