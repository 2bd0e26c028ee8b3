% Typical inputs for fact.
n = 7;
x = fact(n);
