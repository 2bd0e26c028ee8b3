% A GPU array that another variable shares is copied at its first change, here by a loop that runs on the host.
A = gdouble(zeros(1, 200));
B = A;
for k = 2:200
    A(k) = A(k - 1) + k;
end
fprintf('%d %d\n', gather(sum(A)), gather(sum(B)));
