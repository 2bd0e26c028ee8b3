function p = without_leading_zeros(p)
%WITHOUT_LEADING_ZEROS  The row P from its first coefficient that is not zero, or its last.
coder.inline('never');
p = p(1, min([find(p, 1), numel(p)]):end);
end
