function [k, distance] = dsearchn(P, varargin)
%DSEARCHN  For each row of Q the nearest row of P, and its distance. A triangulation before Q is not needed.
Q = varargin{end};
[k, distance] = __generate__(@(q, ~) nearest_row(P, Q, q), size(Q, 1), 1);
end

function [best, least] = nearest_row(P, Q, q)
[best, least] = deal(1, Inf);
for k = 1:size(P, 1)
    total = 0;
    for d = 1:size(P, 2)
        total = total + (double(P(k, d)) - double(Q(q, d))) ^ 2;
    end
    if total < least
        [best, least] = deal(k, total);
    end
end
least = root(least);
end
