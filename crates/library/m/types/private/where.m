function y = where(condition, if_true, if_false)
%WHERE  One of two values for each element, with implicit expansion.
y = __map__(@choose, condition, if_true, if_false);
end
