function y = floor(x)
%FLOOR  Rounds each element toward minus infinity.
y = each_part('Floor', x);
end
