function tf = isdiag(A)
%ISDIAG  Whether A is zero outside its diagonal.
%#keeps-sparse
tf = istriu(A) && istril(A);
end
