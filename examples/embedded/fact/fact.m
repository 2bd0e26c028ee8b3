function x = fact(n)
%FACT  The factorial, by recursion.
if n <= 1
    x = 1;
else
    x = n * fact(n - 1);
end
end
