% The last work-group is smaller, and its members still meet at the barrier
n = 21;
x = (1:n).^2;
y = zeros(1, n);
shared = zeros(1, 8);
total = 0;
%acc parallel loop local(shared) local_id(me) group_id(group) local_size(8) reduce(total:+)
for i = 1:n
    %acc ignore
    me = mod(i - 1, 8) + 1;
    group = ceil(i / 8);
    shared(1:min(8, n - 8*(group - 1))) = x(8*group - 7:min(8*group, n));
    %acc end
    shared(me) = x(i);
    %acc barrier local
    y(i) = shared(min(8, n - 8*(group - 1)) + 1 - me);
    total = total + group * y(i);
end
%acc end
fprintf('%d ', y);
fprintf('\n%d\n', total);
