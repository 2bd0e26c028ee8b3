function y = rebased(x, from, to)
%REBASED  The numbers whose digits in the base TO are those of X in the base FROM.
y = zeros(size(x));
for place = 0:10
    y = y + mod(floor(x / from ^ place), from) * to ^ place;
end
end
