function y = fix(x)
%FIX  Rounds each element toward zero.
y = each_part('Fix', x);
end
