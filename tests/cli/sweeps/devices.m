n = 4096; A = reshape(mod(1:8 * n, 13), 8, n); y = zeros(1, n); s = 0; z = zeros(8, n, 'single');
parfor i = 1:n
    t = 0;
    for k = 1:8
        t = t + A(k, i) * k;
    end
    y(i) = t + floor(10 * rand);
    s = s + t;
end
r = 0;
%acc parallel loop copyin(readonly A) copyout(z) reduce(r:+)
for j = 1:n
    %acc loop
    for k = 1:8
        z(k, j) = A(k, j) * y(j) + floor(3 * rand);
        r = r + A(k, j);
    end
end
%acc end
fprintf('%d ', sum(y), y([1 2 end]), s, sum(double(z(:))), r);
