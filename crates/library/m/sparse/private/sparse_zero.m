function zero = sparse_zero(values)
%SPARSE_ZERO  A double zero that is stored as complex if VALUES are.
if __iscomplex__(values)
    zero = 0i;
else
    zero = 0;
end
end
