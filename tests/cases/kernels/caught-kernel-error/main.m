function main
x = 10:10:50;
for last = [5 6 4]
    try
        fprintf('%d\n', gather_sum(x, [1 2 last]));
    catch
        fprintf('caught\n');
    end
end
end

function s = gather_sum(x, where)
s = 0;
%acc parallel loop reduce(s:+)
for i = 1:numel(where)
    s = s + x(where(i));
end
%acc end
end
