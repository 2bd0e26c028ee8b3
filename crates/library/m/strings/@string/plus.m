function s = plus(a, b)
%PLUS  Joins strings end to end, with implicit expansion. The other operand is converted to strings.
s = __strings__(pair_texts(@horzcat, __cellstr__(string(a)), __cellstr__(string(b))));
end
