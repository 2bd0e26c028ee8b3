function k = last_not_above(sorted, value)
%LAST_NOT_ABOVE  The position of the last element of SORTED that is at most VALUE, or 0.
%#unchecked
n = numel(sorted);
if n < 2
    k = double(n == 1 && sorted(1) <= value);
    return;
end
% The guess is right if the elements are evenly spaced.
first = double(sorted(1));
k = min(max(floor((double(value) - first) * ((n - 1) / (double(sorted(n)) - first))), 0), n - 2) + 1;
if sorted(k) <= value && value < sorted(k + 1)
    return;
end
k = 0;
while n > 1
    half = floor(n / 2);
    k = k + half * (sorted(k + half) <= value);
    n = n - half;
end
k = k + (sorted(k + 1) <= value);
end
