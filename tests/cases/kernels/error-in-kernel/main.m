x = 1:10;
where = [1:6 12 8:10];
y = zeros(1, 10);
fprintf('before\n');
%acc parallel loop
for i = 1:10
    y(i) = x(where(i));
end
%acc end
fprintf('after\n');
fprintf('%d\n', sum(y));
