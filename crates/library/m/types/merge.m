function y = merge(condition, if_true, if_false)
%MERGE  One of two values by a scalar condition, or one for each element of a mask (Octave).
if isscalar(condition)
    y = choose(condition, if_true, if_false);
else
    y = where(condition, if_true, if_false);
end
end
