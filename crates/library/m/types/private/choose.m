function y = choose(condition, if_true, if_false)
%CHOOSE  One of two values, by a scalar condition.
if condition
    y = if_true;
else
    y = if_false;
end
end
