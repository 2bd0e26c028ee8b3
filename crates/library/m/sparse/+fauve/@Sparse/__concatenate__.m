function C = __concatenate__(dim, A, B)
%__CONCATENATE__  The compiler's join of two values whose kinds are known only at run time.
C = cat(dim, A, B);
end
