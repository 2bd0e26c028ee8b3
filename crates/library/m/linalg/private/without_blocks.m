function [T, Q, values] = without_blocks(T, Q)
%WITHOUT_BLOCKS  Makes the T of a similarity Q * T * Q' triangular, where it has 2-by-2 blocks on its diagonal.
%   VALUES is the new diagonal, with exact conjugates if T was real.
%#unchecked
coder.inline('never');
was_real = isreal(T);
T = complex(T);
Q = complex(Q);
values = diagonal(T);
for k = 1:size(T, 1) - 1
    if T(k + 1, k) == 0
        continue;
    end
    % A rotation whose first column is an eigenvector of the block makes the block triangular.
    half = (T(k, k) - T(k + 1, k + 1)) / 2;
    product = T(k, k + 1) * T(k + 1, k);
    spread = sqrt(complex(half * half + product));
    if imag(spread) < 0
        spread = -spread;
    end
    if real(conj(half) * spread) < 0
        spread = -spread;
    end
    offset = half + spread;
    values(k) = T(k + 1, k + 1) + offset;
    if was_real && imag(offset) ~= 0
        values(k + 1) = conj(values(k));
    elseif offset ~= 0
        values(k + 1) = T(k + 1, k + 1) - product / offset;
    end
    [v, scale] = reflector([offset; T(k + 1, k)]);
    T = reflect_columns(reflect(T, v, conj(scale), k, k), v, scale, k, k + 1);
    T(k + 1, k) = 0;
    Q = reflect_columns(Q, v, scale, k, size(Q, 1));
end
end
