function tf = rows_are_close(A, i, B, j, reach)
%ROWS_ARE_CLOSE  Whether A(I, :) and B(J, :) differ by at most REACH, a scalar or one for each column.
tf = true;
for k = 1:size(A, 2)
    tf = tf && (A(i, k) == B(j, k) || abs(A(i, k) - B(j, k)) <= reach(min(k, end)));
end
end
