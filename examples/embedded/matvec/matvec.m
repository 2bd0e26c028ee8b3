function y = matvec(A, x, b)
%MATVEC  A dense matrix times a vector, plus another.
y = A * x + b;
end
