function subs = sparse_subscripts(step)
%SPARSE_SUBSCRIPTS  The one or two subscripts of a step into a sparse matrix.
if numel(step) ~= 1 || ~strcmp(step(1).type, '()')
    __fault__('MATLAB:cellRefFromNonCell', 'A sparse matrix can be indexed only with parentheses.');
end
subs = step(1).subs;
if numel(subs) < 1 || numel(subs) > 2
    __fault__('MATLAB:sparse:ND', 'A sparse matrix takes one or two subscripts.');
end
end
