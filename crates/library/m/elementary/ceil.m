function y = ceil(x)
%CEIL  Rounds each element toward plus infinity.
y = each_part('Ceil', x);
end
