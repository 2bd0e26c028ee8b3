function y = logspace(first, last, n)
%LOGSPACE  A row of N points from 10 ^ FIRST to 10 ^ LAST with a constant ratio; 50 by default. A LAST of pi ends at pi.
if nargin < 3
    n = 50;
end
if last == pi
    last = log10(last);
end
y = 10 .^ linspace(first, last, n);
end
