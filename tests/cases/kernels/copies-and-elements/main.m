% Value semantics hold while the data is on the device, and single elements move alone
n = 20000;
u = zeros(1, n);
mask = false(1, n);
for t = 1:3
    before = u;
    %acc parallel loop
    for i = 1:n
        u(i) = u(i) + before(n + 1 - i) + mod(i, 7);
        mask(i) = u(i) > 6;
    end
    %acc end
    kept = u;
    u(5) = -u(6);
    fprintf('%d %d %d %d\n', before(5), kept(5), u(5), mask(6));
end
for i = 1:40
    u(i) = u(i + 1);
end
u(end + 1) = 1;
box = {u, kept};
fprintf('%d %d %d\n', sum(box{1}), sum(box{2}), nnz(mask));
