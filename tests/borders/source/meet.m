function [total, doubled, column] = meet(x, spins)
%MEET  Reads its input where it lies, so it can wait for another thread to change that.
total = 0;
for k = 1:spins
    total = x(1 + mod(k, numel(x)));
    if total < 0
        break
    end
end
doubled = 2 * x;
column = x(:, 1) > 1;
end
