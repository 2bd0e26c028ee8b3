function [w, h] = orthogonal_part(V, count, w)
%ORTHOGONAL_PART  W less its parts H along the first COUNT columns of V, which are orthonormal.
%#unchecked
coder.inline('never');
h = zeros(count, 1, class(w));
% A second pass removes what rounding left, if much has cancelled.
for pass = 1:2
    before = lane_norm(w, 2);
    for j = 1:count
        part = zero_of(w);
        parfor i = 1:numel(w)
            part = part + conj(V(i, j)) * w(i);
        end
        for i = 1:numel(w)
            w(i) = w(i) - part * V(i, j);
        end
        h(j) = h(j) + part;
    end
    if lane_norm(w, 2) > 0.5 * before
        break;
    end
end
end
