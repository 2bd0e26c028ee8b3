function order = symrcm(A)
%SYMRCM  The reverse Cuthill-McKee order, which brings the entries of a symmetric matrix near its diagonal.
%#keeps-sparse
require_square(A);
A = sparse(A) ~= 0;
A = A | A.';
order = flip(breadth_first(A.starts, A.rows));
end

function order = breadth_first(starts, rows)
coder.inline('never');
degree = starts(2:end, 1) - starts(1:end - 1, 1);
[~, roots] = sort(degree);
order = zeros(1, numel(degree));
seen = false(size(degree));
[count, done] = deal(0);
for root = roots.'
    found = root(~seen(root), 1);
    while ~isempty(found) || done < count
        [~, rising] = sort(degree(found, 1));
        order(1, count + (1:numel(found))) = found(rising);
        seen(found, 1) = true;
        [count, done] = deal(count + numel(found), done + 1);
        found = rows(starts(order(done)):starts(order(done) + 1) - 1, 1);
        found = found(~seen(found, 1), 1);
    end
end
end
