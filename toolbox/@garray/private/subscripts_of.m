function subscripts = subscripts_of(step)
%SUBSCRIPTS_OF  The operands of one pair of parentheses.
if ~isscalar(step) || ~strcmp(step.type, '()')
    error('fauve:badSubscript', 'A GPU array is indexed with one pair of parentheses.');
end
subscripts = operands(step.subs(:)');
end
