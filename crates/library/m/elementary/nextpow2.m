function p = nextpow2(x)
%NEXTPOW2  The least P with 2 .^ P >= abs(X).
[f, e] = log2(abs(as_float(x)));
p = __cast__(where(isfinite(f), e - (f == 0.5), f), class(x));
end
