function tf = isbanded(A, below, above)
%ISBANDED  Whether A is zero apart from its main diagonal, and as many as these BELOW it and ABOVE it.
%#keeps-sparse
[lowest, highest] = bandwidth(A);
tf = lowest <= below && highest <= above;
end
