x = 1:16;
where = [1:12 4e9 14:16];
y = zeros(1, 16);
shared = zeros(1, 8);
%acc parallel loop local(shared) local_id(me) local_size(8)
for i = 1:16
    shared(me) = x(where(i));
    %acc barrier local
    y(i) = shared(9 - me);
end
%acc end
fprintf('%d\n', sum(y));
