% No multiplication fuses with an addition, and single division and square roots are rounded correctly
global offset
offset = 12345;
n = 3000;
state = mod((1:n) * 2654435761, 2^31);
x = single(1 + (1:n) / 7);
next = zeros(1, n); ratio = x; root = x;
%acc parallel loop
for i = 1:n
    next(i) = mod(state(i) * 1103515245 + offset, 2^31);
    ratio(i) = single(i) / x(i);
    root(i) = sqrt(x(i));
end
%acc end
fprintf('%d\n', sum(next));
fprintf('%d\n', sum(double(ratio) * 2^24), sum(double(root) * 2^23));
