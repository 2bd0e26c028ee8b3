function [H, Q] = with_small_blocks(H, Q)
%WITH_SMALL_BLOCKS  Francis's double-shift steps on Q * H * Q', until the Hessenberg H has blocks of one or two rows.
%#unchecked
coder.inline('never');
last = size(H, 1);
steps = 0;
overall = lane_norm(H(:), Inf);
while last > 2
    first = last;
    while first > 1
        nearby = abs(H(first - 1, first - 1)) + abs(H(first, first));
        if abs(H(first, first - 1)) <= eps_at_one(H) * choose(nearby > 0 && steps < 30, nearby, overall)
            H(first, first - 1) = 0;
            break;
        end
        first = first - 1;
    end
    if first >= last - 1
        last = first - 1;
        steps = 0;
        continue;
    end
    steps = steps + 1;
    if steps > 300
        __fault__('MATLAB:eig:noConvergence', 'The eigenvalues did not converge.');
    end
    x = shifted_column(H, first, last, mod(steps, 10) == 0);
    for k = first:last - 1
        if k > first
            x = H(k:min(k + 2, last), k - 1);
        end
        [v, scale, head] = reflector(x);
        if k > first
            H(k:min(k + 2, last), k - 1) = 0;
            H(k, k - 1) = head;
        end
        H = reflect_columns(reflect(H, v, conj(scale), k, k), v, scale, k, min(k + 3, last));
        Q = reflect_columns(Q, v, scale, k, size(Q, 1));
    end
end
end

function x = shifted_column(H, first, last, is_stuck)
%#unchecked
% The start of (H - s1) * (H - s2), for the eigenvalues s1 and s2 of the last block, or for others that break a cycle.
a = H(last - 1, last - 1);
d = H(last, last);
product = H(last - 1, last) * H(last, last - 1);
if is_stuck
    spread = abs(H(last, last - 1)) + abs(H(last - 1, last - 2));
    a = d + 0.75 * spread;
    d = a;
    product = -0.4375 * spread * spread;
end
h = H(first, first);
x = [((h - a) * (h - d) - product) / H(first + 1, first) + H(first, first + 1); (h - a) + ...
    (H(first + 1, first + 1) - d); H(first + 2, first + 1)];
end
