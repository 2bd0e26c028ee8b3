function y = roundn(x, power)
%ROUNDN  Rounds to a multiple of 10 ^ POWER.
y = round(x, -power);
end
