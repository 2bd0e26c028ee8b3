function A = own_copy(A)
%OWN_COPY  A copy of a worker's argument, for it to change. Unlike the argument, it can be on the stack.
A = __generate__(@(i, j) A(i, j), size(A, 1), size(A, 2));
end
