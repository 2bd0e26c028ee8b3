function y = collect(f, n)
%COLLECT  The column of scalars F(1), ..., F(N). Unlike __generate__, it calls F in order, so F may have effects.
%#preallocated
y = [];
for k = 1:n
    value = f(k);
    if k == 1
        y = __full__(value, n, 1);
    else
        y(k) = value;
    end
end
end
