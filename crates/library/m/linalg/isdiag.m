function tf = isdiag(A)
%ISDIAG  Whether A is zero outside its diagonal.
tf = istriu(A) && istril(A);
end
